#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/math.h"

namespace helio {

struct Sphere {
    Vec3 center{0};
    float radius = 0;
};

/// Triangles whose front faces go anticlockwise. An attribute is either empty or has a value for each position.
struct Geometry {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<Vec2> uvs;  ///< (0, 0) is a texture's top left corner.
    std::vector<std::uint32_t> indices;

    /// Holds every position. It is centred on their box, so it is not always the smallest.
    Sphere bounds() const;
};

/// Gives each triangle its own vertices, with its own normal.
void make_flat_normals(Geometry& geometry);

/// Gives each vertex the mean normal of its triangles, weighted by area.
void make_smooth_normals(Geometry& geometry);

}  // namespace helio
