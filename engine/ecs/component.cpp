#include "engine/ecs/component.h"

#include <algorithm>
#include <array>
#include <atomic>

#include "engine/core/error.h"
#include "engine/core/hash.h"

namespace helio {
namespace {

std::array<std::size_t, kMostComponentTypes> sizes;
std::atomic<std::size_t> type_count;

}  // namespace

ComponentId new_component_id(std::size_t size) {
    const std::size_t id = type_count++;
    HELIO_ASSERT(id < kMostComponentTypes);
    sizes[id] = size;
    return static_cast<ComponentId>(id);
}

std::size_t component_size(ComponentId id) {
    return sizes[id];
}

bool Archetype::has_tag(TagId tag) const {
    return std::binary_search(tags.begin(), tags.end(), tag);
}

void Archetype::set_tag(TagId tag, bool wanted) {
    std::erase(tags, tag);
    if (wanted) tags.insert(std::lower_bound(tags.begin(), tags.end(), tag), tag);
}

std::size_t Archetype::Hasher::operator()(const Archetype& archetype) const {
    const std::hash<ComponentMask> hash_mask;
    return Hash(hash_mask(archetype.present))
        .add(hash_mask(archetype.disabled))
        .add_bytes(std::as_bytes(std::span(archetype.tags)))
        .value();
}

}  // namespace helio
