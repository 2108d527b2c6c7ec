#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace helio {

inline constexpr std::size_t kMostComponentTypes = 128;

/// Numbered in order of first use, so not the same in every process: never store one, or order results by it.
using ComponentId = std::uint8_t;
using ComponentMask = std::bitset<kMostComponentTypes>;
using TagId = std::uint32_t;

ComponentId new_component_id(std::size_t size);
std::size_t component_size(ComponentId id);

template <class T>
ComponentId component_id() {
    static_assert(std::is_trivially_copyable_v<T>, "Components move as bytes. Keep owned data in a resource.");
    static_assert(alignof(T) <= alignof(std::max_align_t));
    static const ComponentId id = new_component_id(sizeof(T));
    return id;
}

template <class... Ts>
ComponentMask component_mask() {
    ComponentMask mask;
    (mask.set(component_id<Ts>()), ...);
    return mask;
}

/// What entities must share to lie in one table. Tags and disabling belong here so that loops need not test rows.
struct Archetype {
    ComponentMask present;
    ComponentMask disabled;   ///< A subset of `present`. Their values are kept, but queries don't see them.
    std::vector<TagId> tags;  ///< Sorted, without repeats.

    ComponentMask enabled() const { return present & ~disabled; }
    bool has_tag(TagId tag) const;
    void set_tag(TagId tag, bool wanted);
    bool operator==(const Archetype&) const = default;

    struct Hasher {
        std::size_t operator()(const Archetype& archetype) const;
    };
};

}  // namespace helio
