#pragma once

#include "engine/core/jobs.h"
#include "engine/render/gpu_texture.h"
#include "engine/render/looks.h"
#include "engine/render/texel_buffer.h"

namespace helio {

/// The device's copy of all materials, which instances choose from by number, and of their pictures.
class GpuMaterials {
public:
    GpuMaterials(gpu::Device& device, bool bindless, int anisotropy);

    /// Uploads what changed. Returns how many bytes that took.
    std::size_t update(const Materials& materials, MaterialRange changed, const TextureLayout& layout, Jobs& jobs);

    std::array<gpu::TextureBinding, 2> bindings() const { return {factor_texels_.binding(), map_texels_.binding()}; }
    gpu::TextureBinding group(std::uint16_t number, int slot) const { return arrays_.at(number - 1).at(slot); }

    /// Whether shaders find the groups through `handles`, so that they need not be bound.
    bool bindless() const { return bindless_; }
    gpu::BufferRange handles() const { return handles_.range(); }

private:
    using Factors = std::array<Vec4, MATERIAL_TEXELS>;
    using MapPlaces = std::array<Vec4, 2 * MAPS>;

    std::size_t upload(const TextureLayout::Group& group, const Materials& materials, Jobs& jobs);

    gpu::Device& device_;
    bool bindless_;
    int anisotropy_;
    GrowingBuffer<Factors> factors_;
    GrowingBuffer<MapPlaces> maps_;
    GrowingBuffer<std::array<std::uint64_t, 2>> handles_;
    TexelView factor_texels_;
    TexelView map_texels_;
    std::vector<SampledTexture> arrays_;
};

}  // namespace helio
