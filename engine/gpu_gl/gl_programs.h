#pragma once

#include <glad/gl.h>

#include "engine/gpu/device.h"

namespace helio::gpu {

/// Compiles and links. Throws a ShaderError.
GLuint build_program(const ShaderSource& vertex, const ShaderSource& fragment);

}  // namespace helio::gpu
