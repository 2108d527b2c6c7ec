#include "engine/gpu_gl/gl_errors.h"
#include "engine/gpu_gl/gl_frames.h"
#include "engine/gpu_gl/gl_pipelines.h"
#include "engine/gpu_gl/gl_textures.h"
#include "engine/gpu_gl/offscreen_context.h"
#include "engine/gpu_gl/open_device.h"

namespace helio::gpu {
namespace {

int integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

DeviceInfo query_info() {
    const std::string renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const bool is_software = renderer.find("llvmpipe") != std::string::npos;
    return {.renderer = renderer,
            .driver = reinterpret_cast<const char*>(glGetString(GL_VERSION)),
            .most_samples = std::min(integer(GL_MAX_COLOR_TEXTURE_SAMPLES), integer(GL_MAX_DEPTH_TEXTURE_SAMPLES)),
            .largest_texture = integer(GL_MAX_TEXTURE_SIZE),

            .most_buffer_texels = static_cast<std::size_t>(integer(GL_MAX_TEXTURE_BUFFER_SIZE)),
            .bindless = GLAD_GL_ARB_bindless_texture != 0,
            // Filtering anisotropically makes llvmpipe's frames up to fifty times as long.
            .usual_anisotropy = is_software ? 1 : 8,
            // A test takes about 0.2 µs. That is less than llvmpipe needs for one triangle, and a GPU is taken to draw
            // one in 2 ns.
            .triangles_per_test = is_software ? 0 : 100};
}

Buffer allocate_buffer(std::size_t size, GLbitfield flags) {
    GLuint name = 0;
    glCreateBuffers(1, &name);
    glNamedBufferStorage(name, static_cast<GLsizeiptr>(size), nullptr, flags);
    check_gl(fmt::format("make a buffer of {} bytes", size));
    return {name};
}

/// Handles are OpenGL's own names. What is not destroyed by hand, such as queries, ends with the context.
class GlDevice final : public Device {
public:
    GlDevice(Window* window, std::unique_ptr<OffscreenContext> context)
        : window_(window), context_(std::move(context)), info_(query_info()) {
        log_driver_messages();
        glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);

        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_FRAMEBUFFER_SRGB);
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        glEnable(GL_PROGRAM_POINT_SIZE);
        glDisable(GL_DITHER);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        for (GLuint* framebuffer : {&target_, &copy_source_, &copy_target_}) glCreateFramebuffers(1, framebuffer);
    }

    const DeviceInfo& info() const override { return info_; }

    Buffer create_buffer(std::size_t size) override { return allocate_buffer(size, GL_DYNAMIC_STORAGE_BIT); }

    Buffer create_mapped_buffer(std::size_t size, std::byte*& memory) override {
        constexpr GLbitfield kFlags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
        const Buffer buffer = allocate_buffer(size, kFlags);
        memory = static_cast<std::byte*>(glMapNamedBufferRange(buffer.id, 0, static_cast<GLsizeiptr>(size), kFlags));
        check_gl("map a buffer");
        return buffer;
    }

    Texture create_texture(const TextureDesc& desc) override { return textures_.create(desc); }
    Texture create_texel_view(const BufferRange& range, Format format) override {
        return textures_.create_texel_view(range, format);
    }
    Sampler create_sampler(const SamplerDesc& desc) override { return create_gl_sampler(desc); }
    Pipeline create_pipeline(const PipelineDesc& desc) override { return pipelines_.create(desc); }

    std::uint64_t resident_handle(Texture texture, Sampler sampler) override {
        const GLuint64 handle = glGetTextureSamplerHandleARB(texture.id, sampler.id);
        glMakeTextureHandleResidentARB(handle);
        return handle;
    }

    void destroy(Buffer buffer) override { glDeleteBuffers(1, &buffer.id); }
    void destroy(Texture texture) override { textures_.destroy(texture); }
    void destroy(Sampler sampler) override { glDeleteSamplers(1, &sampler.id); }
    void destroy(Pipeline pipeline) override { pipelines_.destroy(pipeline); }

    void write(Buffer buffer, std::size_t offset, std::span<const std::byte> bytes) override {
        glNamedBufferSubData(buffer.id, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                             bytes.data());
    }

    void write(const Slice& slice, std::span<const std::byte> texels) override { textures_.write(slice, texels); }
    void read(const Slice& slice, std::span<std::byte> texels) override { textures_.read(slice, texels); }

    void make_mipmaps(Texture texture) override { glGenerateTextureMipmap(texture.id); }

    void copy(const Slice& from, const Slice& to) override {
        const bool is_depth = textures_.format(from.texture) == Format::depth32f;
        const GLenum attachment = is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
        textures_.attach(copy_source_, attachment, from);
        textures_.attach(copy_target_, attachment, to);
        const auto [width, height] = textures_.size(from);
        glBlitNamedFramebuffer(copy_source_, copy_target_, 0, 0, width, height, 0, 0, width, height,
                               is_depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT, GL_NEAREST);
        for (const GLuint framebuffer : {copy_source_, copy_target_}) textures_.attach(framebuffer, attachment, {});
    }

    void begin_pass(const PassDesc& desc) override {
        textures_.attach(target_, GL_COLOR_ATTACHMENT0, desc.color);
        textures_.attach(target_, GL_DEPTH_ATTACHMENT, desc.depth);
        glBindFramebuffer(GL_FRAMEBUFFER, target_);
        const Size size = textures_.size(desc.color.texture ? desc.color : desc.depth);
        glViewport(0, 0, size.width, size.height);

        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        if (desc.clear_color) glClearNamedFramebufferfv(target_, GL_COLOR, 0, &desc.clear_color->x);
        if (desc.clear_depth) {
            const float farthest = 0;
            glDepthMask(GL_TRUE);
            glClearNamedFramebufferfv(target_, GL_DEPTH, 0, &farthest);
        }
        for (const TextureBinding& binding : desc.reads) bind(binding);
    }

    void bind(Pipeline pipeline, const VertexInput& input) override { mode_ = pipelines_.bind(pipeline, input); }

    void bind(const TextureBinding& binding) override {
        glBindTextureUnit(binding.slot, binding.texture.id);
        glBindSampler(binding.slot, binding.sampler.id);
    }

    void bind_uniforms(int slot, const BufferRange& range) override {
        glBindBufferRange(GL_UNIFORM_BUFFER, slot, range.buffer.id, static_cast<GLintptr>(range.offset),
                          static_cast<GLsizeiptr>(range.size));
    }

    void draw(int vertex_count, int instance_count) override {
        glDrawArraysInstanced(mode_, 0, vertex_count, instance_count);
    }

    void draw_indirect(const BufferRange& commands) override {
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands.buffer.id);
        glMultiDrawElementsIndirect(mode_, GL_UNSIGNED_INT, reinterpret_cast<const void*>(commands.offset),
                                    static_cast<GLsizei>(commands.size / sizeof(DrawCommand)), 0);
    }

    void kick() override { glFlush(); }

    void end_pass() override {}  // OpenGL has no such thing

    void begin_frame() override { frames_.begin(); }
    void mark(std::string_view name) override { frames_.mark(name); }

    void present(Texture picture) override {
        if (window_ == nullptr) return;
        textures_.attach(copy_source_, GL_COLOR_ATTACHMENT0, {picture});
        const auto [width, height] = textures_.size({picture});
        // The picture is already encoded, and a window's first row is its bottom one.
        glDisable(GL_FRAMEBUFFER_SRGB);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, width, height);  // Mesa notices a resized window here
        glBlitNamedFramebuffer(copy_source_, 0, 0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT,
                               GL_NEAREST);
        glEnable(GL_FRAMEBUFFER_SRGB);
    }

    void swap() override {
        if (window_ != nullptr) window_->swap();
    }

    void end_frame() override { frames_.end(); }
    void finish() override { glFinish(); }
    std::size_t frames_in_flight() const override { return frames_.in_flight(); }
    std::vector<Zone> finish_frame() override { return frames_.finish_oldest(); }

private:
    Window* window_;
    std::unique_ptr<OffscreenContext> context_;
    DeviceInfo info_;
    GlTextures textures_;
    GlPipelines pipelines_;
    GlFrames frames_;
    GLuint target_ = 0;
    GLuint copy_source_ = 0;
    GLuint copy_target_ = 0;

    GLenum mode_ = GL_TRIANGLES;
};

}  // namespace

std::unique_ptr<Device> open_gl_device(Window* window) {
    auto context = window == nullptr ? std::make_unique<OffscreenContext>() : nullptr;
    gladLoadGL(window == nullptr ? OffscreenContext::find_function : Window::find_function);
    if (GLAD_GL_VERSION_4_5 == 0) throw MachineError("the graphics driver has no OpenGL 4.5");
    return std::make_unique<GlDevice>(window, std::move(context));
}

}  // namespace helio::gpu
