#pragma once

#include "engine/assets/image.h"
#include "engine/gpu/device.h"

namespace helio {

/// The textures that one picture is drawn into.
class RenderTarget {
public:
    RenderTarget(gpu::Device& device, Size size, int samples);

    Size size() const { return size_; }

    /// A pass that starts from a linear colour and leaves its result in `picture`.
    gpu::PassDesc pass(const Vec3& background) const;

    gpu::Texture picture() const { return *picture_; }

    /// Waits for all drawing so far.
    Image read() const;

private:
    gpu::Device& device_;
    Size size_;
    gpu::Owned<gpu::Texture> picture_;
    gpu::Owned<gpu::Texture> samples_;
    gpu::Owned<gpu::Texture> depth_;
};

}  // namespace helio
