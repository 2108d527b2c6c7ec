#include "engine/render/render_target.h"

namespace helio {

RenderTarget::RenderTarget(gpu::Device& device, Size size, int samples) : device_(device), size_(size) {
    const int largest = device.info().largest_texture;
    if (std::max(size.width, size.height) > largest) {
        throw MachineError("this driver draws at most {0}x{0} pixels, not {1}x{2}", largest, size.width, size.height);
    }
    picture_ = {device, device.create_texture({.size = size})};
    if (samples > 1) samples_ = {device, device.create_texture({.size = size, .samples = samples})};
    depth_ = {device, device.create_texture({.format = gpu::Format::depth32f, .size = size, .samples = samples})};
}

gpu::PassDesc RenderTarget::pass(const Vec3& background) const {
    return {.color = {samples_ ? *samples_ : *picture_},
            .depth = {*depth_},
            .clear_color = Vec4(background, 1),
            .clear_depth = true,
            .resolve = samples_ ? *picture_ : gpu::Texture{}};
}

Image RenderTarget::read() const {
    Image image(size_);
    device_.read({*picture_}, std::as_writable_bytes(std::span(image.pixels)));
    return image;
}

}  // namespace helio
