#pragma once

#include "engine/gpu/upload_ring.h"

namespace helio {

/// Shows part of a buffer to shaders as a row of texels, until it shows another.
class TexelView {
public:
    TexelView(gpu::Device& device, int slot, gpu::Format format = gpu::Format::rgba32f)
        : device_(device), slot_(slot), format_(format) {}

    /// `what` names the content, in case it is more than the driver takes.
    void show(const gpu::BufferRange& range, std::string_view what) {
        const std::size_t texels = range.size / (format_ == gpu::Format::rgba32f ? sizeof(Vec4) : sizeof(float));
        const std::size_t most = device_.info().most_buffer_texels;
        if (texels > most)
            throw MachineError("the scene's {} take {} texels, and this driver has {}", what, texels, most);
        texture_ =
            texels == 0 ? gpu::Owned<gpu::Texture>() : gpu::Owned(device_, device_.create_texel_view(range, format_));
    }

    gpu::TextureBinding binding() const { return {slot_, *texture_}; }

private:
    gpu::Device& device_;
    int slot_;
    gpu::Format format_;
    gpu::Owned<gpu::Texture> texture_;
};

/// A buffer of Ts that is written in parts, and replaced when it is outgrown.
template <class T>
class GrowingBuffer {
public:
    explicit GrowingBuffer(gpu::Device& device) : device_(device) {}

    /// True if it was replaced, and so has lost its content.
    bool make_room(std::size_t count) {
        if (buffer_ && count <= room_) return false;
        room_ = std::max({count, room_ * 3 / 2, std::size_t{4}});
        buffer_ = {device_, device_.create_buffer(room_ * sizeof(T))};
        return true;
    }

    /// Returns how many bytes that took.
    std::size_t write(std::size_t first, std::span<const T> values) {
        if (!values.empty()) device_.write(*buffer_, first * sizeof(T), std::as_bytes(values));
        return values.size_bytes();
    }

    gpu::BufferRange range() const { return {*buffer_, 0, room_ * sizeof(T)}; }

private:
    gpu::Device& device_;
    gpu::Owned<gpu::Buffer> buffer_;
    std::size_t room_ = 0;
};

}  // namespace helio
