#pragma once

#include "engine/gpu/device.h"
#include "engine/render/material.h"
#include "engine/render/shader_source.h"

namespace helio {

/// The streams that a surface's pipeline reads, in order.
enum SurfaceStream { kVertexStream, kFirstInstanceStream };

/// `scene` holds the constants that all of a scene's surfaces share.
gpu::PipelineDesc surface_pipeline_desc(const Look& look, bool mirrored, Defines scene);

/// A pipeline for each look, plain and mirrored.
class SurfacePipelines {
public:
    explicit SurfacePipelines(gpu::Device& device) : device_(device) {}

    /// Makes those that are missing, or all if `scene` is not what it was. Returns those that it made.
    std::vector<gpu::Pipeline> update(const std::vector<Look>& looks, const Defines& scene);

    gpu::Pipeline get(LookId look, bool mirrored) const {
        return *pipelines_[std::size_t{look} * 2 + (mirrored ? 1 : 0)];
    }

private:
    gpu::Device& device_;
    Defines scene_;
    std::vector<gpu::Owned<gpu::Pipeline>> pipelines_;
};

}  // namespace helio
