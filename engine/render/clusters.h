#pragma once

#include "engine/render/light.h"
#include "engine/render/view.h"

namespace helio {

/// A view cut into tiles and slices of depth, with the lamps that reach into each (Olsson and others, 2012).
struct Clusters {
    glm::ivec3 counts{1};
    Vec2 slicing{0};  ///< A slice is log2(depth) * x + y. The first and the last are empty.

    /// Where each cluster's list starts, then where the last one ends, then the lists.
    std::vector<std::uint32_t> table;
};

Clusters make_clusters(std::span<const PlacedLight> lamps, const View& view);

/// As shaders read them.
std::vector<std::array<Vec4, LAMP_TEXELS>> pack_lamps(std::span<const PlacedLight> lamps);

}  // namespace helio
