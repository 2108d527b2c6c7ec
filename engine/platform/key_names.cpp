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

std::vector<std::string> gamepad_controls(int pad) {
    std::vector<std::string> names;
    for (const char* part :
         {"a",     "b",      "x",          "y",           "left_bumper", "right_bumper", "back",
          "start", "guide",  "left_stick", "right_stick", "up",          "right",        "down",
          "left",  "left_x", "left_y",     "right_x",     "right_y",     "left_trigger", "right_trigger"}) {
        names.push_back("pad" + (pad == 0 ? "" : std::to_string(pad + 1)) + "_" + part);
    }
    return names;
}

const std::vector<std::string>& control_names() {
    static const std::vector<std::string> all = [] {
        std::vector<std::string> names{"mouse_x", "mouse_y", "mouse_dx", "mouse_dy", "scroll"};
        for (int key = 0; key <= GLFW_KEY_LAST; ++key) names.push_back(key_name(key));
        for (int pad = 0; pad < kGamepads; ++pad) {
            for (const std::string& name : gamepad_controls(pad)) names.push_back(name);
        }
        std::erase(names, "");
        return names;
    }();
    return all;
}

bool is_analog(std::string_view control) {
    const bool is_stick = control.ends_with("t_x") || control.ends_with("t_y") || control.ends_with("_trigger");
    return is_stick || control == "scroll" ||
           (control.starts_with("mouse_") && control.size() <= std::string_view("mouse_dx").size());
}

}  // namespace helio
