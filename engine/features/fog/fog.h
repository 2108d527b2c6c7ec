#pragma once

#include "engine/world/registry.h"

namespace helio {

/// Fades surfaces into a colour with distance.
struct Fog {
    Color color = Color::gray(0.7f);
    float density = 0;
    float falloff = 0;
    float height = 0;
};

void add_fog(Registry& registry);

}  // namespace helio
