#pragma once

#include <span>
#include <string_view>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/profiler.h"
#include "engine/gpu/descriptors.h"

namespace helio::gpu {

struct DeviceInfo {
    std::string renderer;
    std::string driver;
    int most_samples = 1;
    int largest_texture = 0;

    std::size_t most_buffer_texels = 0;
    bool bindless = false;
    int usual_anisotropy = 1;    ///< As much as costs it little.
    int triangles_per_test = 0;  ///< How many it draws in the time that a core takes to find an object hidden.
};

/// A shader that does not compile. Its lines read "FILE:LINE: error: ...".
class ShaderError : public InputError {
public:
    using InputError::InputError;
};

/// A graphics driver, for use from one thread. A request that it can't meet throws a MachineError.
///
/// A resource may be destroyed while frames that use it are in flight. All must be destroyed before the device.
class Device {
public:
    virtual ~Device() = default;

    virtual const DeviceInfo& info() const = 0;

    /// Filled through `write`.
    virtual Buffer create_buffer(std::size_t size) = 0;

    /// Filled through `memory`, from any thread, and never read through it. No frame in flight may be using the
    /// bytes that are written.
    virtual Buffer create_mapped_buffer(std::size_t size, std::byte*& memory) = 0;

    virtual Texture create_texture(const TextureDesc& desc) = 0;

    /// Shows a buffer to shaders as a row of texels.
    virtual Texture create_texel_view(const BufferRange& range, Format format) = 0;

    virtual Sampler create_sampler(const SamplerDesc& desc) = 0;
    virtual Pipeline create_pipeline(const PipelineDesc& desc) = 0;

    /// What a shader can sample through without a binding, for as long as the texture exists. Needs `bindless`.
    virtual std::uint64_t resident_handle(Texture texture, Sampler sampler) = 0;

    virtual void destroy(Buffer buffer) = 0;
    virtual void destroy(Texture texture) = 0;
    virtual void destroy(Sampler sampler) = 0;
    virtual void destroy(Pipeline pipeline) = 0;

    // Outside passes. Draws that came before see the old content.

    virtual void write(Buffer buffer, std::size_t offset, std::span<const std::byte> bytes) = 0;

    /// Texels are bytes for the 8-bit formats, and 32-bit values for all others.
    virtual void write(const Slice& slice, std::span<const std::byte> texels) = 0;

    /// Fills every level from the first.
    virtual void make_mipmaps(Texture texture) = 0;

    /// Between two pictures of one size and format. Samples of colour are averaged; of depth, one is taken.
    virtual void copy(const Slice& from, const Slice& to) = 0;

    /// Waits for all drawing so far.
    virtual void read(const Slice& slice, std::span<std::byte> texels) = 0;

    virtual void begin_pass(const PassDesc& desc) = 0;
    virtual void bind(Pipeline pipeline, const VertexInput& input) = 0;
    virtual void bind(const TextureBinding& binding) = 0;
    virtual void bind_uniforms(int slot, const BufferRange& range) = 0;

    /// Without indices.
    virtual void draw(int vertex_count, int instance_count) = 0;

    /// One call for a range of DrawCommands.
    virtual void draw_indirect(const BufferRange& commands) = 0;

    /// Lets the device start on what it has been given, while more is being submitted.
    virtual void kick() = 0;

    virtual void end_pass() = 0;

    /// Starts timing a frame.
    virtual void begin_frame() = 0;

    /// The device's time since the last mark, or since the frame began, becomes a zone of this name.
    virtual void mark(std::string_view name) = 0;

    /// Copies a picture of the window's size to the window, if there is one. It shows after `swap`.
    virtual void present(Texture picture) = 0;
    virtual void swap() = 0;

    virtual void end_frame() = 0;

    /// Waits for all work so far. It has no place in a frame that is measured.
    virtual void finish() = 0;

    /// Frames that have ended and have not been waited for.
    virtual std::size_t frames_in_flight() const = 0;

    /// Waits for the oldest of them. Returns its zones, of which there are none if the driver has no timers.
    virtual std::vector<Zone> finish_frame() = 0;
};

/// Destroys a resource when it goes out of scope.
template <class Resource>
class Owned {
public:
    Owned() = default;
    Owned(Device& device, Resource resource) : device_(&device), resource_(resource) {}
    Owned(Owned&& other) noexcept { *this = std::move(other); }

    Owned& operator=(Owned&& other) noexcept {
        std::swap(device_, other.device_);
        std::swap(resource_, other.resource_);
        return *this;
    }

    ~Owned() {
        if (resource_) device_->destroy(resource_);
    }

    Resource operator*() const { return resource_; }
    explicit operator bool() const { return static_cast<bool>(resource_); }

private:
    Device* device_ = nullptr;
    Resource resource_;
};

}  // namespace helio::gpu
