#pragma once

#include <map>

#include "engine/gpu/descriptors.h"
#include "engine/render/material.h"

namespace helio {

/// The constants that make one variant of a shader. One that is not given is 0.
using Defines = std::map<std::string, int>;

/// A file of `shaders/`, with `defines` before it and each file that it includes put in once.
/// `#include "custom"` stands for the user's shader.
gpu::ShaderSource shader_source(std::string_view file, Defines defines, const SurfaceShader& custom = {});

/// Runs a fragment shader on the whole target, through a draw of three vertices.
gpu::PipelineDesc screen_pipeline_desc(std::string_view fragment, const Defines& defines);

/// The same for where nothing has been drawn yet, over what is there.
gpu::PipelineDesc backdrop_pipeline_desc(std::string_view fragment, const Defines& defines, gpu::Blend blend);

}  // namespace helio
