#pragma once

#include <glad/gl.h>

#include <unordered_map>

#include "engine/gpu/device.h"

namespace helio::gpu {

/// Programs with their vertex layouts and fixed state. Pipelines with the same shaders share a program.
class GlPipelines {
public:
    Pipeline create(const PipelineDesc& desc);
    void destroy(Pipeline pipeline);

    /// Returns the mode to draw in.
    GLenum bind(Pipeline pipeline, const VertexInput& input) const;

private:
    struct Program {
        GLuint name = 0;
        int users = 0;
    };

    struct Entry {
        PipelineDesc state;  // without the shaders' text
        std::uint64_t program_key;
    };

    std::unordered_map<std::uint64_t, Program> programs_;
    std::unordered_map<GLuint, Entry> by_vertex_array_;
};

}  // namespace helio::gpu
