#pragma once

#include <cstdint>

namespace helio {

/// A generational handle. Once its entity is destroyed it names nothing, even when the slot is used again.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< Zero in the handle that never named an entity.

    explicit operator bool() const { return generation != 0; }
    bool operator==(const Entity&) const = default;
};

}  // namespace helio
