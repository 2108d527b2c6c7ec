#pragma once

#include "engine/world/camera.h"
#include "shaders/layout.h"

namespace helio {

/// Planes whose unit normals point inwards: a point is inside where dot(plane, (point, 1)) >= 0.
using Frustum = std::array<Vec4, 6>;
inline constexpr std::size_t kNearPlane = 4;

/// What something is drawn from: the main camera, or any other.
struct View {
    Vec3 eye{0};
    Quat rotation{1, 0, 0, 0};
    Vec2 half_extent{1};  ///< Of the picture: one metre away, or everywhere if orthographic.
    bool orthographic = false;
    float near = 0.1f;
    float far = 1000;
    Size size;

    static View through(const Camera& camera, const Vec3& eye, const Quat& rotation, Size size);

    Vec3 forward() const { return rotation * Vec3(0, 0, -1); }
    Mat4 view_projection() const;
    Frustum frustum() const;
    shader::ViewData shader_data() const;
    bool operator==(const View&) const = default;
};

/// Through the world's active camera. Nothing if it has none.
std::optional<View> main_view(World& world, Size size);

}  // namespace helio
