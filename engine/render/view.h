#pragma once

#include <optional>
#include <vector>

#include "engine/assets/geometry.h"
#include "engine/world/camera.h"
#include "shaders/layout.h"

namespace helio {

/// Planes whose unit normals point inwards: a point is inside where dot(plane, (point, 1)) >= 0.
using Frustum = std::vector<Vec4>;
inline constexpr std::size_t kNearPlane = 4;

bool reaches_into(const Frustum& frustum, const Sphere& sphere);

/// `box` is in the space that `to_world` starts from. It may say yes for a box just outside a corner.
bool reaches_into(const Frustum& frustum, const Box& box, const Mat4& to_world = Mat4(1));

/// What something is drawn from: the main camera, a light, or a camera's mirror image.
struct View {
    Vec3 eye{0};
    Quat rotation{1, 0, 0, 0};
    Vec2 half_extent{1};  ///< Of the picture: one metre away, or everywhere if orthographic.
    bool orthographic = false;
    float near = 0.1f;
    float far = 1000;
    Size size;
    std::optional<Vec4> floor;  ///< A plane with the eye behind it. Nothing behind it is drawn.

    static View through(const Camera& camera, const Vec3& eye, const Quat& rotation, Size size);

    Vec3 forward() const { return rotation * Vec3(0, 0, -1); }

    /// How wide a pixel is at a depth.
    float pixel_at(float depth) const {
        return 2 * half_extent.y / static_cast<float>(size.height) * (orthographic ? 1 : depth);
    }

    Mat4 view_projection() const;
    Frustum frustum() const;
    shader::ViewData shader_data() const;

    bool operator==(const View&) const = default;
};

/// Through the world's active camera. Nothing if it has none.
std::optional<View> main_view(World& world, Size size);

}  // namespace helio
