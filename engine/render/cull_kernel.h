#pragma once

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

/// Lists the first `count` rows whose spheres reach into the frustum, in order. Returns how many there are.
std::size_t rows_in_frustum(const SphereColumns& spheres, std::size_t count, const Frustum& frustum,
                            std::array<std::uint16_t, kChunkRows>& rows);

}  // namespace helio
