#include "engine/render/spatial_order.h"

#include <glm/gtc/bitfield.hpp>
#include <glm/gtx/component_wise.hpp>
#include <numeric>

#include "engine/render/drawables.h"

namespace helio {

/// A counting sort by the cells of a Morton curve, which are about as many as a chunk needs.
static std::vector<std::uint32_t> order_along_curve(const std::vector<Vec3>& places) {
    constexpr int kBits = 6;
    Box box;
    for (const Vec3& place : places) box.add({place});
    const float cells_in_metre = ((1 << kBits) - 0.5f) / std::max(glm::compMax(box.high - box.low), 1e-9f);
    std::vector<std::uint32_t> cells(places.size());
    std::vector<std::uint32_t> starts(1 << 3 * kBits);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vec3 place = (places[i] - box.low) * cells_in_metre;
        const glm::u8vec3 cell = std::isfinite(glm::compAdd(place)) ? place : Vec3(0);
        ++starts[cells[i] = glm::bitfieldInterleave(cell.x, cell.y, cell.z)];
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0u);
    std::vector<std::uint32_t> order(places.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) order[starts[cells[i]]++] = i;
    return order;
}

static void sort_crowds(World& world) {
    constexpr std::size_t kFewest = 16 * kChunkRows;
    const std::vector<DrawableChunk> drawables = find_drawables(world);
    std::vector<std::pair<Archetype, std::vector<std::uint32_t>>> orders;
    for (auto first = drawables.begin(), next = first; first != drawables.end(); first = next) {
        const Archetype& archetype = (*first)->archetype();
        std::vector<Vec3> places;
        for (;
             next != drawables.end() && &(*next)->archetype() == &archetype && next->of_models() == first->of_models();
             ++next) {
            for (std::size_t row = 0; row < (*next)->size(); ++row) places.push_back(next->position(row));
        }
        const bool is_done = first->of_models() && (*first)->has<MeshRef>();
        if (places.size() >= kFewest && !is_done) orders.emplace_back(archetype, order_along_curve(places));
    }
    for (const auto& [archetype, order] : orders) world.entities.reorder(archetype, order);
}

void add_spatial_order(Registry& registry) {
    registry.add_system({.name = "spatial order", .stage = Stage::end_of_update, .start = sort_crowds});
}

}  // namespace helio
