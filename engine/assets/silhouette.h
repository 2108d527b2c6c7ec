#pragma once

// What can be known of a mesh from outside, for leaving out what a view can't see.

#include <optional>

#include "engine/assets/geometry.h"

namespace helio {

/// The planes of a box cut space into this many regions.
inline constexpr std::size_t kSides = 27;

/// Along each axis 0 below the box, 1 within it and 2 above. The side's number is x + 3 y + 9 z.
inline glm::ivec3 side_of(const Box& box, const Vec3& eye) {
    return glm::ivec3(glm::greaterThanEqual(eye, box.low)) + glm::ivec3(glm::greaterThan(eye, box.high));
}

struct Silhouette {
    std::optional<Box> outer;  ///< Holds all that is drawn. Points and lines are wider than they are, and so have none.
    std::optional<Box> inner;  ///< Lies wholly within a closed mesh.

    /// For each side of `outer`, a part with just the triangles that can face an eye there. Empty where that saves
    /// little.
    std::vector<std::vector<MeshPart>> sides;
    bool is_box = false;  ///< Every triangle lies in a face of `outer`.
};

/// The geometry must have `parts`. The indices of `sides` are added to it.
Silhouette find_silhouette(Geometry& geometry);

}  // namespace helio
