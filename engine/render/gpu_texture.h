#pragma once

#include "engine/assets/image.h"
#include "engine/gpu/device.h"

namespace helio {

/// Enough to reach one texel.
int levels_for(Size size);

/// A texture with the sampler that it is read through.
class SampledTexture {
public:
    SampledTexture() = default;

    /// Throws a MachineError if it is larger than the driver takes.
    SampledTexture(gpu::Device& device, const gpu::TextureDesc& desc, const gpu::SamplerDesc& sampler);

    /// A flat texture of a picture, with mipmaps if the sampler reads them.
    template <class Pixel>
    SampledTexture(gpu::Device& device, const Raster<Pixel>& picture, gpu::Format format,
                   const gpu::SamplerDesc& sampler)
        : SampledTexture(
              device,
              {.format = format, .size = picture.size, .levels = sampler.mipmaps ? levels_for(picture.size) : 1},
              sampler) {
        device.write({*texture_}, std::as_bytes(std::span(picture.pixels)));
        if (sampler.mipmaps) device.make_mipmaps(*texture_);
    }

    explicit operator bool() const { return static_cast<bool>(texture_); }
    gpu::Texture operator*() const { return *texture_; }
    gpu::TextureBinding at(int slot) const { return {slot, *texture_, *sampler_}; }
    Size size() const { return size_; }

private:
    Size size_;
    gpu::Owned<gpu::Sampler> sampler_;
    gpu::Owned<gpu::Texture> texture_;
};

/// For pictures that tile.
inline constexpr gpu::SamplerDesc kRepeating{.wrap_u = gpu::Wrap::repeat, .wrap_v = gpu::Wrap::repeat, .mipmaps = true};

}  // namespace helio
