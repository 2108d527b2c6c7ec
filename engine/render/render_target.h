#pragma once

#include "engine/render/gpu_texture.h"

namespace helio {

class RenderContext;

/// The textures that one picture is drawn into.
class RenderTarget {
public:
    RenderTarget(RenderContext& context, Size size, int samples);

    Size size() const { return picture_.size(); }

    /// Starts a pass from a linear colour.
    void begin(const Vec3& background);

    /// Within that pass, copies what has been drawn so far into textures of the same size.
    void copy_to(gpu::Texture color, gpu::Texture depth);

    /// Leaves the result in `picture`.
    void end();

    const SampledTexture& picture() const { return picture_; }

    /// Waits for all drawing so far.
    Image read() const;

private:
    gpu::PassDesc pass() const { return {.color = {samples_ ? *samples_ : *picture_}, .depth = {*depth_}}; }

    RenderContext& context_;
    SampledTexture picture_;
    gpu::Owned<gpu::Texture> samples_;
    gpu::Owned<gpu::Texture> depth_;
};

}  // namespace helio
