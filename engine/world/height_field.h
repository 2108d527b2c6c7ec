#pragma once

#include "engine/assets/image.h"
#include "engine/world/loading.h"
#include "engine/world/world.h"

namespace helio {

struct HeightRange {
    float min = 0;
    float max = 10;
};

/// Heights from 0 to 1 on a grid of at least two by two.
using Heights = Asset<Hashed<Raster<float>>>;

/// The component that gives an entity the shape of ground, centred on it. Row 0 lies at -Z.
/// Each cell is two triangles, which meet along the line from its (+X, -Z) corner to its (-X, +Z) one.
struct HeightField {
    Kept<Heights> heights;
    Vec2 size{100};
    HeightRange height;
    std::uint32_t layers = 0;  ///< For whatever draws it.

    /// From a column, a height between 0 and 1, and a row, into the entity's own space.
    Mat4 from_grid(Size samples) const;
};

/// Answers questions about one entity's ground, in the world's space. It must not be tilted.
class Ground {
public:
    struct Point {
        Vec3 position;
        Vec3 normal;
    };

    /// Nothing if the entity has no HeightField.
    static std::optional<Ground> of(World& world, Entity entity);

    /// Nothing beyond its edges.
    std::optional<Point> under(const Vec3& position) const;

    /// `share` goes from 0 to 1 along its X and Z.
    Point across(const Vec2& share) const;

private:
    Ground(const Raster<float>& grid, const Mat4& to_world)
        : grid_(&grid), to_world_(to_world), to_grid_(glm::inverse(to_world)) {}
    Vec2 last() const { return Vec2(grid_->size.width, grid_->size.height) - 1.0f; }

    const Raster<float>* grid_;
    Mat4 to_world_;
    Mat4 to_grid_;
};

}  // namespace helio
