#include "engine/gpu/upload_ring.h"

#include <algorithm>

namespace helio::gpu {

void UploadRing::turn() {
    std::swap(current_, other_);
    // A block that went unused has been outgrown.
    std::erase_if(current_, [](const Block& block) { return block.used == 0; });
    for (Block& block : current_) block.used = 0;
}

UploadRing::Allocation UploadRing::allocate(std::size_t size) {
    constexpr std::size_t kAlignment = 256;  // the most that OpenGL and Vulkan may demand
    constexpr std::size_t kSmallestBlock = 1 << 16;

    total_bytes_ += size;
    const std::size_t padded = (size / kAlignment + 1) * kAlignment;
    auto block =
        std::find_if(current_.begin(), current_.end(), [&](const Block& b) { return b.size - b.used >= padded; });
    if (block == current_.end()) {
        Block made{.size = std::max(kSmallestBlock, padded + padded / 4)};
        made.buffer = {device_, device_.create_mapped_buffer(made.size, made.memory)};
        block = current_.insert(block, std::move(made));
    }
    const std::size_t offset = std::exchange(block->used, block->used + padded);
    return {{*block->buffer, offset, size}, block->memory + offset};
}

}  // namespace helio::gpu
