#pragma once

#include <span>

#include "engine/world/transform.h"

namespace helio {

/// Turns an entity steadily about one of its own axes.
struct Spin {
    Vec3 axis{0, 1, 0};
    float speed = 45;
};

/// Advances each rotation by one tick. Both spans are columns, with their padding. Every processor gives the same bits.
void spin_rows(std::span<const Spin> spins, std::span<Rotation> rotations);

void add_spin(Registry& registry);

}  // namespace helio
