#include "engine/gpu_gl/gl_textures.h"

#include <algorithm>

#include "engine/gpu_gl/gl_errors.h"

namespace helio::gpu {
namespace {

struct GlFormat {
    GLenum stored;
    GLenum channels;
    GLenum type;
    std::size_t texel_bytes;
};

const GlFormat& to_gl(Format format) {
    static constexpr std::array<GlFormat, 7> kFormats{{
        {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
        {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
        {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
        {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
        {GL_R32F, GL_RED, GL_FLOAT, 4},
        {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4},
        {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4},
    }};
    return kFormats.at(static_cast<std::size_t>(format));
}

GLint to_gl(Wrap wrap) {
    return std::array{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT}.at(static_cast<std::size_t>(wrap));
}

}  // namespace

Texture GlTextures::create(const TextureDesc& desc) {
    const GLenum format = to_gl(desc.format).stored;
    const auto [width, height] = desc.size;
    GLuint name = 0;
    if (desc.samples > 1) {
        glCreateTextures(GL_TEXTURE_2D_MULTISAMPLE, 1, &name);
        glTextureStorage2DMultisample(name, desc.samples, format, width, height, GL_TRUE);
    } else if (desc.shape == Shape::array) {
        glCreateTextures(GL_TEXTURE_2D_ARRAY, 1, &name);
        glTextureStorage3D(name, desc.levels, format, width, height, desc.layers);
    } else {
        glCreateTextures(desc.shape == Shape::cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D, 1, &name);
        glTextureStorage2D(name, desc.levels, format, width, height);
    }
    check_gl(fmt::format("make a texture of {}x{}", width, height));
    descs_[name] = desc;
    return {name};
}

Texture GlTextures::create_texel_view(const BufferRange& range, Format format) {
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &name);
    glTextureBufferRange(name, to_gl(format).stored, range.buffer.id, static_cast<GLintptr>(range.offset),
                         static_cast<GLsizeiptr>(range.size));
    return {name};
}

void GlTextures::destroy(Texture texture) {
    descs_.erase(texture.id);
    glDeleteTextures(1, &texture.id);
}

Size GlTextures::size(const Slice& slice) const {
    const Size full = descs_.at(slice.texture.id).size;
    return {std::max(1, full.width >> slice.level), std::max(1, full.height >> slice.level)};
}

void GlTextures::write(const Slice& slice, std::span<const std::byte> texels) const {
    const TextureDesc& desc = descs_.at(slice.texture.id);
    const GlFormat& format = to_gl(desc.format);
    const Size extent = size(slice);
    HELIO_ASSERT(texels.size() == extent.area() * format.texel_bytes);
    if (desc.shape == Shape::flat) {
        glTextureSubImage2D(slice.texture.id, slice.level, 0, 0, extent.width, extent.height, format.channels,
                            format.type, texels.data());
    } else {
        glTextureSubImage3D(slice.texture.id, slice.level, 0, 0, slice.layer, extent.width, extent.height, 1,
                            format.channels, format.type, texels.data());
    }
}

void GlTextures::read(const Slice& slice, std::span<std::byte> texels) const {
    const GlFormat& format = to_gl(descs_.at(slice.texture.id).format);
    const Size extent = size(slice);
    glGetTextureSubImage(slice.texture.id, slice.level, 0, 0, slice.layer, extent.width, extent.height, 1,
                         format.channels, format.type, static_cast<GLsizei>(texels.size()), texels.data());
    check_gl("read the picture back");
}

void GlTextures::attach(GLuint framebuffer, GLenum attachment, const Slice& slice) const {
    if (slice.texture && descs_.at(slice.texture.id).shape != Shape::flat) {
        glNamedFramebufferTextureLayer(framebuffer, attachment, slice.texture.id, slice.level, slice.layer);
    } else {
        glNamedFramebufferTexture(framebuffer, attachment, slice.texture.id, slice.level);
    }
}

Sampler create_gl_sampler(const SamplerDesc& desc) {
    GLuint name = 0;
    glCreateSamplers(1, &name);
    const GLint magnify = desc.nearest ? GL_NEAREST : GL_LINEAR;
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, magnify);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, desc.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : magnify);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, to_gl(desc.wrap_u));
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, to_gl(desc.wrap_v));
    if (desc.anisotropy > 1 && GLAD_GL_EXT_texture_filter_anisotropic != 0) {
        glSamplerParameteri(name, GL_TEXTURE_MAX_ANISOTROPY_EXT, desc.anisotropy);
    }
    if (desc.compares_depth) {
        glSamplerParameteri(name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glSamplerParameteri(name, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    }
    return {name};
}

}  // namespace helio::gpu
