#include "engine/render/render_target.h"

#include "engine/render/context.h"

namespace helio {

static Size drawable(const gpu::Device& device, Size size) {
    const int largest = device.info().largest_texture;
    if (std::max(size.width, size.height) <= largest) return size;
    throw MachineError("the picture has {}x{} pixels, and this driver's limit is {} along a side", size.width,
                       size.height, largest);
}

RenderTarget::RenderTarget(RenderContext& context, Size size, int samples)
    : context_(context), picture_(context.device, {.size = drawable(context.device, size)}, {}) {
    gpu::Device& device = context.device;
    if (samples > 1) samples_ = {device, device.create_texture({.size = size, .samples = samples})};
    depth_ = {device, device.create_texture({.format = gpu::Format::depth32f, .size = size, .samples = samples})};
}

void RenderTarget::begin(const Vec3& background) {
    gpu::PassDesc cleared = pass();
    cleared.clear_color = Vec4(background, 1);
    cleared.clear_depth = true;
    context_.begin_pass(cleared);
}

void RenderTarget::copy_to(gpu::Texture color, gpu::Texture depth) {
    context_.device.end_pass();
    context_.device.copy(pass().color, {color});
    context_.device.copy(pass().depth, {depth});
    context_.begin_pass(pass());
}

void RenderTarget::end() {
    context_.device.end_pass();
    if (samples_) context_.timed("resolve", [&] { context_.device.copy({*samples_}, {*picture_}); });
}

Image RenderTarget::read() const {
    Image image(size());
    context_.device.read({*picture_}, std::as_writable_bytes(std::span(image.pixels)));
    for (Rgba8& pixel : image.pixels) pixel.a = 255;
    return image;
}

}  // namespace helio
