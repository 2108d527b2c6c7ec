#pragma once

#include "engine/world/transform.h"

namespace helio {

/// Writes each transform's matrix as three rows, one into each array. The inputs must be readable for kRowPadding
/// values past `count`, or up to a multiple of it. Exactly `count` values are written.
void compose_matrices(const Position* positions, const Rotation* rotations, const Scale* scales, std::size_t count,
                      const std::array<Vec4*, 3>& rows);

}  // namespace helio
