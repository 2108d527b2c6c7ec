#include "engine/platform/key_names.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <map>

namespace helio {

std::string key_name(int glfw_key) {
    static const std::map<int, const char*> kNames{
        {GLFW_MOUSE_BUTTON_LEFT, "mouse_left"},
        {GLFW_MOUSE_BUTTON_RIGHT, "mouse_right"},
        {GLFW_MOUSE_BUTTON_MIDDLE, "mouse_middle"},
        {GLFW_KEY_SPACE, "space"},
        {GLFW_KEY_ESCAPE, "escape"},
        {GLFW_KEY_ENTER, "enter"},
        {GLFW_KEY_TAB, "tab"},
        {GLFW_KEY_BACKSPACE, "backspace"},
        {GLFW_KEY_DELETE, "delete"},
        {GLFW_KEY_HOME, "home"},
        {GLFW_KEY_END, "end"},
        {GLFW_KEY_PAGE_UP, "page_up"},
        {GLFW_KEY_PAGE_DOWN, "page_down"},
        {GLFW_KEY_LEFT, "left"},
        {GLFW_KEY_RIGHT, "right"},
        {GLFW_KEY_UP, "up"},
        {GLFW_KEY_DOWN, "down"},
        {GLFW_KEY_LEFT_SHIFT, "left_shift"},
        {GLFW_KEY_RIGHT_SHIFT, "right_shift"},
        {GLFW_KEY_LEFT_CONTROL, "left_control"},
        {GLFW_KEY_RIGHT_CONTROL, "right_control"},
        {GLFW_KEY_LEFT_ALT, "left_alt"},
        {GLFW_KEY_RIGHT_ALT, "right_alt"},
    };
    if (glfw_key >= GLFW_KEY_A && glfw_key <= GLFW_KEY_Z) return {static_cast<char>('a' + glfw_key - GLFW_KEY_A)};
    if (glfw_key >= GLFW_KEY_0 && glfw_key <= GLFW_KEY_9) return std::to_string(glfw_key - GLFW_KEY_0);
    if (glfw_key >= GLFW_KEY_F1 && glfw_key <= GLFW_KEY_F12) return "f" + std::to_string(glfw_key - GLFW_KEY_F1 + 1);
    const auto found = kNames.find(glfw_key);
    return found != kNames.end() ? found->second : "";
}

}  // namespace helio
