#pragma once

#include "engine/gpu/device.h"
#include "engine/render/material.h"

namespace helio {

/// The device's copy of all materials, which instances choose from by number.
class GpuMaterials {
public:
    explicit GpuMaterials(gpu::Device& device) : device_(device) {}

    /// Uploads the materials that changed. Returns how many bytes that took.
    std::size_t update(Materials& materials);

    gpu::TextureBinding binding() const;

private:
    gpu::Device& device_;
    gpu::Owned<gpu::Buffer> buffer_;
    gpu::Owned<gpu::Texture> texels_;
    std::size_t room_ = 0;
};

}  // namespace helio
