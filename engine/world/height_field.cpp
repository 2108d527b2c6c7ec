#include "engine/world/height_field.h"

#include "engine/world/hierarchy.h"

namespace helio {

Mat4 HeightField::from_grid(Size samples) const {
    constexpr float kFlattest = 1e-4f;  // keeps it invertible
    const Vec3 steps(size.x / static_cast<float>(samples.width - 1), std::max(height.max - height.min, kFlattest),
                     size.y / static_cast<float>(samples.height - 1));
    return glm::scale(glm::translate(Mat4(1), Vec3(-size.x / 2, height.min, -size.y / 2)), steps);
}

std::optional<Ground> Ground::of(World& world, Entity entity) {
    const auto* field = world.entities.find<HeightField>(entity);
    if (field == nullptr) return std::nullopt;
    const Raster<float>& grid = field->heights.in(world.resources).get().content;
    return Ground(grid, current_transform(world.entities, entity).matrix() * field->from_grid(grid.size));
}

std::optional<Ground::Point> Ground::under(const Vec3& position) const {
    const Vec4 local = to_grid_ * Vec4(position, 1);
    const Vec2 share = Vec2(local.x, local.z) / last();
    if (!glm::all(glm::lessThanEqual(glm::abs(share - 0.5f), Vec2(0.5f)))) return std::nullopt;
    return across(share);
}

Ground::Point Ground::across(const Vec2& share) const {
    const Vec2 place = share * last();
    const glm::ivec2 cell = glm::min(place, last() - 1.0f);
    const Vec2 within = place - Vec2(cell);
    const int far_side = within.x + within.y > 1 ? 1 : 0;
    const Vec2 slope(grid_->at(cell.x + 1, cell.y + far_side) - grid_->at(cell.x, cell.y + far_side),
                     grid_->at(cell.x + far_side, cell.y + 1) - grid_->at(cell.x + far_side, cell.y));
    const float height =
        grid_->at(cell.x + far_side, cell.y + far_side) + glm::dot(slope, within - static_cast<float>(far_side));
    return {to_world_ * Vec4(place.x, height, place.y, 1),
            glm::normalize(Vec3(-slope.x, 1, -slope.y) * Mat3(to_grid_))};
}

}  // namespace helio
