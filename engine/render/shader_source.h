#pragma once

#include <map>

#include "engine/gpu/descriptors.h"

namespace helio {

/// The constants that make one variant of a shader.
using Defines = std::map<std::string, int>;

/// A file of `shaders/`, with `defines` before it and each file that it includes put in once.
gpu::ShaderSource shader_source(std::string_view file, const Defines& defines);

}  // namespace helio
