#pragma once

#include "engine/assets/image.h"
#include "engine/core/jobs.h"
#include "engine/render/view.h"

namespace helio {

/// A square of TERRAIN_PATCH cells a side, as the vertex shader reads it.
struct TerrainPatch {
    Vec2 first;   ///< Column and row.
    float step;   ///< Samples in a cell.
    float skirt;  ///< How far its edges hang down, to close the gaps to patches of other sizes.
};

/// A quadtree of patches over a grid of heights, each with how far it strays from them (Ulrich, 2002).
class PatchTree {
public:
    PatchTree(const Raster<float>& grid, Jobs& jobs);

    /// The patches that a view sees, the nearest first. Each strays by less than `most_pixels`, or has cells
    /// too small to be worth dividing.
    std::vector<TerrainPatch> select(const Mat4& to_world, const View& view, float most_pixels) const;

private:
    struct Node {
        float lowest = 1;
        float highest = 0;
        float error = 0;
    };

    Node measure(const Raster<float>& grid, int level, const glm::ivec2& node) const;

    glm::ivec2 last_;
    std::vector<Raster<Node>> levels_;  // the finest first
};

}  // namespace helio
