#pragma once

#include <bit>

// The vector loops of culling. Inputs are columns, with their padding. Every processor gives the same results.

#include <span>

#include "engine/ecs/table.h"
#include "engine/render/view.h"
#include "engine/world/transform.h"

namespace helio {

/// A bounding sphere for each row of a chunk.
struct SphereColumns {
    using Column = std::array<float, kChunkRows>;
    alignas(64) Column x, y, z, radius;
};

/// Centres each sphere on its position and multiplies its radius by the largest scale.
/// Returns whether any scale is negative.
bool place_spheres(std::span<const Position> positions, const Scale* scales, SphereColumns& spheres);

/// A distance as the top 15 bits of its float, so in steps of under 1%. The order is kept.
using CoarseDepth = std::uint16_t;

inline float from_coarse(CoarseDepth depth) {
    return std::bit_cast<float>(std::uint32_t{depth} << 16);
}

/// Lists the first `count` rows whose spheres reach into the frustum, in order. Returns how many there are.
/// Gives every row its depth: how far its centre is beyond the near plane, but at least its radius.
std::size_t rows_in_frustum(const SphereColumns& spheres, std::size_t count, const Frustum& frustum,
                            std::array<std::uint16_t, kChunkRows>& rows, std::array<CoarseDepth, kChunkRows>& depths);

}  // namespace helio
