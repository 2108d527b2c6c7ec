#pragma once

#include <map>

#include <optional>
#include <string>

#include "engine/platform/input.h"

struct GLFWwindow;

namespace helio {

struct WindowOptions {
    Size size{1280, 720};
    bool vsync = true;
    std::string title;
    bool fullscreen = false;
};

/// A window with an OpenGL 4.5 context, which is current on the thread that made it. At most one exists at a time.
class Window {
public:
    using Function = void (*)();

    /// Throws a MachineError if there is no display or no such context.
    explicit Window(const WindowOptions& options);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Handles what has happened. While there is nothing to draw on, it waits a moment for more.
    const Input& poll(bool with_gamepads);

    /// In pixels, which a HiDPI screen has more of than was asked for. Empty while minimised.
    Size framebuffer() const { return minimised_ ? Size{} : framebuffer_; }

    bool wants_to_close() const;
    void set_title(const std::string& title);
    void swap();

    static Function find_function(const char* name);

private:
    void listen();
    void on_pointer(const Vec2& place);
    void poll_gamepads();
    void on_key(const std::string& name, int action);

    GLFWwindow* handle_ = nullptr;
    Size framebuffer_;
    bool minimised_ = false;
    std::optional<Vec2> pointer_;
    Input input_;
    std::map<std::string, float> pads_;
};

}  // namespace helio
