#pragma once

#include <cstring>

#include "engine/gpu/device.h"

namespace helio::gpu {

/// Mapped memory for data that a frame reads once: instances, commands, uniforms.
///
/// It has two halves. At most one earlier frame is in flight while the next is prepared, and that frame reads the
/// half that was filled last, so the other one is always free.
class UploadRing {
public:
    struct Allocation {
        BufferRange range;
        std::byte* memory = nullptr;
    };

    explicit UploadRing(Device& device) : device_(device) {}

    /// Moves to the other half. What was allocated in it ends.
    void turn();

    /// Aligned for any use. Valid until the second `turn` from now.
    Allocation allocate(std::size_t size);

    template <class T>
    BufferRange push(std::span<const T> values) {
        const Allocation allocation = allocate(values.size_bytes());
        if (!values.empty()) std::memcpy(allocation.memory, values.data(), values.size_bytes());
        return allocation.range;
    }

    template <class T>
    BufferRange push_one(const T& value) {
        return push(std::span(&value, 1));
    }

    /// All that was ever asked for.
    std::uint64_t total_bytes() const { return total_bytes_; }

private:
    struct Block {
        Owned<Buffer> buffer;
        std::byte* memory = nullptr;
        std::size_t size = 0;
        std::size_t used = 0;
    };

    Device& device_;
    std::vector<Block> current_;
    std::vector<Block> other_;
    std::uint64_t total_bytes_ = 0;
};

}  // namespace helio::gpu
