#include "engine/platform/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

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
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        Window& window = owner(handle);
        window.input_.motion += Vec2(x, y) - window.pointer_.value_or(Vec2(x, y));
        window.pointer_ = Vec2(x, y);
    });
}

void Window::on_key(const std::string& name, int action) {
    if (name.empty() || action == GLFW_REPEAT) return;
    if (action == GLFW_PRESS) {
        input_.held.insert(name);
        input_.pressed.insert(name);
        if (name.starts_with("mouse_")) input_.motion = Vec2(0);  // the way here was no part of the drag
    } else {
        input_.held.erase(name);
    }
}

const Input& Window::poll() {
    input_ = {.held = std::move(input_.held)};
    if (framebuffer().empty()) {
        glfwWaitEventsTimeout(0.05);
    } else {
        glfwPollEvents();
    }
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
