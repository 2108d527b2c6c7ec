#pragma once

#include <glad/gl.h>

#include <unordered_map>

#include "engine/gpu/device.h"

namespace helio::gpu {

/// Textures, with what OpenGL would have to be asked about them.
class GlTextures {
public:
    Texture create(const TextureDesc& desc);
    Texture create_texel_view(const BufferRange& range, Format format);
    void destroy(Texture texture);

    Size size(const Slice& slice) const;
    Format format(Texture texture) const { return descs_.at(texture.id).format; }
    void write(const Slice& slice, std::span<const std::byte> texels) const;
    void read(const Slice& slice, std::span<std::byte> texels) const;

    /// A slice without a texture detaches what was there.
    void attach(GLuint framebuffer, GLenum attachment, const Slice& slice) const;

private:
    std::unordered_map<GLuint, TextureDesc> descs_;
};

Sampler create_gl_sampler(const SamplerDesc& desc);

}  // namespace helio::gpu
