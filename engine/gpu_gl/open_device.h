#pragma once

#include <memory>

#include "engine/gpu/device.h"
#include "engine/platform/window.h"

namespace helio::gpu {

/// An OpenGL 4.5 device on the window's context or, if `window` is null, on one that needs no display.
/// The window must outlive it. At most one exists at a time.
std::unique_ptr<Device> open_gl_device(Window* window);

}  // namespace helio::gpu
