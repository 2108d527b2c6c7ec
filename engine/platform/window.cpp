#include "engine/platform/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <utility>

#include "engine/core/error.h"
#include "engine/platform/key_names.h"

namespace helio {
namespace {

constexpr const char* kWithoutWindow = "`player bench` and `player render` work without one";

std::string last_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

Window& owner(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

}  // namespace

Window::Window(const WindowOptions& options) {
    if (glfwInit() == GLFW_FALSE)
        throw MachineError("there is no display for a window ({}); {}", last_error(), kWithoutWindow);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    // The window only receives finished pictures.
    for (const int unused : {GLFW_DEPTH_BITS, GLFW_STENCIL_BITS, GLFW_ALPHA_BITS}) glfwWindowHint(unused, 0);

    GLFWmonitor* monitor = options.fullscreen ? glfwGetPrimaryMonitor() : nullptr;
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    const Size size = mode != nullptr ? Size{mode->width, mode->height} : options.size;
    handle_ = glfwCreateWindow(size.width, size.height, options.title.c_str(), monitor, nullptr);
    if (handle_ == nullptr) {
        const std::string cause = last_error();
        glfwTerminate();
        throw MachineError("cannot open a window with OpenGL 4.5 ({}); {}", cause, kWithoutWindow);
    }
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(options.vsync ? 1 : 0);
    glfwGetFramebufferSize(handle_, &framebuffer_.width, &framebuffer_.height);
    listen();
}

Window::~Window() {
    glfwTerminate();
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int width, int height) {
        owner(handle).framebuffer_ = {width, height};
    });
    glfwSetWindowIconifyCallback(handle_,
                                 [](GLFWwindow* handle, int minimised) { owner(handle).minimised_ = minimised != 0; });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int, int action, int) {
        owner(handle).on_key(key_name(key), action);
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int) {
        owner(handle).on_key(key_name(button), action);
    });
    glfwSetScrollCallback(
        handle_, [](GLFWwindow* handle, double, double up) { owner(handle).input_.scroll += static_cast<float>(up); });
    glfwSetCursorPosCallback(handle_,
                             [](GLFWwindow* handle, double x, double y) { owner(handle).on_pointer(Vec2(x, y)); });
}

void Window::on_pointer(const Vec2& place) {
    input_.motion += place - std::exchange(pointer_, place).value_or(place);
    glm::ivec2 size;
    glfwGetWindowSize(handle_, &size.x, &size.y);
    const float height = static_cast<float>(std::max(size.y, 1));
    input_.pointer = place * static_cast<float>(framebuffer_.height) / height;
    const Vec2 on_screen = (place - Vec2(size) / 2.0f) * kScreenHeight / height;
    input_.changes.insert(input_.changes.end(), {{"mouse_x", on_screen.x}, {"mouse_y", -on_screen.y}});
}

void Window::poll_gamepads() {
    constexpr float kDeadZone = 0.15f;
    int joystick = 0;
    for (int pad = 0; pad < kGamepads; ++pad) {
        GLFWgamepadstate state{};
        while (joystick <= GLFW_JOYSTICK_LAST && glfwGetGamepadState(joystick, &state) == GLFW_FALSE) ++joystick;
        const bool is_there = joystick++ <= GLFW_JOYSTICK_LAST;
        if (!is_there && pads_.empty()) return;

        std::vector<float> values(std::begin(state.buttons), std::end(state.buttons));
        // GLFW's sticks have +Y down, and its triggers rest at -1.
        for (int axis = 0; axis <= GLFW_GAMEPAD_AXIS_LAST; ++axis) {
            const float raw = axis >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER
                                  ? (state.axes[axis] + 1) / 2
                                  : state.axes[axis] * (axis % 2 == 0 ? 1.0f : -1.0f);
            values.push_back(is_there ? std::copysign(std::max(std::abs(raw) - kDeadZone, 0.0f) / (1 - kDeadZone), raw)
                                      : 0);
        }
        const std::vector<std::string> names = gamepad_controls(pad);
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (std::exchange(pads_[names[i]], values[i]) != values[i])
                input_.changes.emplace_back(names[i], values[i]);
        }
    }
}

void Window::on_key(const std::string& name, int action) {
    if (name.empty() || action == GLFW_REPEAT) return;
    input_.changes.emplace_back(name, action == GLFW_PRESS ? 1 : 0);
    if (action == GLFW_PRESS) {
        input_.held.insert(name);
        input_.pressed.insert(name);
        if (name.starts_with("mouse_")) input_.motion = Vec2(0);  // the way here was no part of the drag
    } else {
        input_.held.erase(name);
    }
}

const Input& Window::poll(bool with_gamepads) {
    input_ = {.held = std::move(input_.held), .pointer = input_.pointer};
    if (framebuffer().empty()) {
        glfwWaitEventsTimeout(0.05);
    } else {
        glfwPollEvents();
    }
    if (with_gamepads) poll_gamepads();
    return input_;
}

bool Window::wants_to_close() const {
    return glfwWindowShouldClose(handle_) != 0;
}

void Window::set_title(const std::string& title) {
    glfwSetWindowTitle(handle_, title.c_str());
}

void Window::swap() {
    glfwSwapBuffers(handle_);
}

Window::Function Window::find_function(const char* name) {
    return glfwGetProcAddress(name);
}

}  // namespace helio
