#include "engine/render/gpu_texture.h"

#include <bit>

namespace helio {

int levels_for(Size size) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.width, size.height))));
}

SampledTexture::SampledTexture(gpu::Device& device, const gpu::TextureDesc& desc, const gpu::SamplerDesc& sampler)
    : size_(desc.size) {
    const int largest = device.info().largest_texture;
    if (std::max(size_.width, size_.height) > largest) {
        throw MachineError("this driver takes pictures of at most {0}x{0} pixels, not {1}x{2}", largest, size_.width,
                           size_.height);
    }
    sampler_ = {device, device.create_sampler(sampler)};
    texture_ = {device, device.create_texture(desc)};
}

}  // namespace helio
