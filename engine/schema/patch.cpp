#include "engine/schema/patch.h"

#include <algorithm>

namespace helio {

bool Patch::is_random() const {
    return std::any_of(given_.begin(), given_.end(), [](const Given& field) { return field.draw != nullptr; });
}

bool Patch::note(const void* address, std::size_t size, const Draw& draw) {
    const std::size_t offset =
        reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(value_.data());
    if (offset >= value_.size()) return false;
    std::erase_if(given_, [&](const Given& field) { return field.offset == offset; });
    given_.push_back({offset, size, draw});
    return true;
}

void Patch::note_mix(const void* address, Mix mix) {
    if (!given_.empty() && given_.back().mix == nullptr && &value_[given_.back().offset] == address)
        given_.back().mix = mix;
}

void Patch::make(std::byte* values, std::size_t count, std::uint64_t first_copy) const {
    const std::size_t stride = value_.size();
    if (count == 0) return;
    // Doubling fills a column with a few long copies instead of many short ones.
    std::memcpy(values, value_.data(), stride);
    for (std::size_t filled = 1; filled < count; filled *= 2) {
        std::memcpy(values + filled * stride, values, std::min(filled, count - filled) * stride);
    }
    for (const Given& field : given_) {
        if (!field.draw) continue;
        for (std::size_t i = 0; i < count; ++i) field.draw(values + i * stride + field.offset, first_copy + i);
    }
}

void Patch::apply(void* value, std::uint64_t copy) const {
    for (const Given& field : given_) {
        std::byte* target = static_cast<std::byte*>(value) + field.offset;
        if (field.draw) {
            field.draw(target, copy);
        } else {
            std::memcpy(target, value_.data() + field.offset, field.size);
        }
    }
}

}  // namespace helio
