#include "engine/gpu_gl/offscreen_context.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "engine/core/error.h"

namespace helio::gpu {
namespace {

std::vector<EGLDeviceEXT> hardware_devices() {
    const auto list = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    if (list == nullptr || query == nullptr || std::getenv("LIBGL_ALWAYS_SOFTWARE") != nullptr) return {};

    std::vector<EGLDeviceEXT> devices(32);
    EGLint count = 0;
    list(static_cast<EGLint>(devices.size()), devices.data(), &count);
    devices.resize(static_cast<std::size_t>(count));
    std::erase_if(devices, [&](EGLDeviceEXT device) {
        const char* extensions = query(device, EGL_EXTENSIONS);
        return extensions == nullptr ||
               std::string_view(extensions).find("EGL_MESA_device_software") != std::string_view::npos;
    });
    return devices;
}

}  // namespace

OffscreenContext::OffscreenContext() {
    for (EGLDeviceEXT device : hardware_devices()) {
        if (open(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr))) return;
    }
    if (open(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr))) return;
    throw MachineError(
        "EGL offers no OpenGL 4.5 driver; without a GPU, install Mesa's (libegl-mesa0 and libgl1-mesa-dri)");
}

bool OffscreenContext::open(void* display) {
    constexpr std::array<EGLint, 7> kWanted{
        EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 5, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
    eglBindAPI(EGL_OPENGL_API);
    context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kWanted.data());
    if (context_ == EGL_NO_CONTEXT || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
        eglTerminate(display);
        return false;
    }
    display_ = display;
    return true;
}

OffscreenContext::~OffscreenContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglTerminate(display_);
}

OffscreenContext::Function OffscreenContext::find_function(const char* name) {
    return eglGetProcAddress(name);
}

}  // namespace helio::gpu
