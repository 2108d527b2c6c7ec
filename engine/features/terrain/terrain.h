#pragma once

#include "engine/render/material.h"
#include "engine/world/height_field.h"
#include "engine/world/registry.h"

namespace helio {

/// Where on the ground something belongs. Heights are the world's, and slopes are degrees.
struct GroundLimits {
    float min_height = -1e9f;
    float max_height = 1e9f;
    float min_slope = 0;
    float max_slope = 90;
};

Type describe(Tag<GroundLimits>);

struct TerrainLayer {
    MaterialRef material;
    GroundLimits limits;
    float height_blend = 1;
    float slope_blend = 6;
};

/// What HeightField::layers counts among, from 1.
using TerrainLayers = Kept<std::vector<TerrainLayer>>;

/// The components `terrain` and `scatter`.
void add_terrain(Registry& registry);

}  // namespace helio
