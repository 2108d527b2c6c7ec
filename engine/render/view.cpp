#include "engine/render/view.h"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "engine/world/hierarchy.h"
#include "engine/world/world.h"

namespace helio {

bool reaches_into(const Frustum& frustum, const Sphere& sphere) {
    return std::all_of(frustum.begin(), frustum.end(),
                       [&](const Vec4& plane) { return glm::dot(plane, Vec4(sphere.center, 1)) >= -sphere.radius; });
}

bool reaches_into(const Frustum& frustum, const Box& box, const Mat4& to_world) {
    return std::all_of(frustum.begin(), frustum.end(), [&](const Vec4& plane) {
        const Vec4 local = plane * to_world;
        return glm::dot(local, Vec4(glm::mix(box.low, box.high, glm::greaterThan(Vec3(local), Vec3(0))), 1)) >= 0;
    });
}

View View::through(const Camera& camera, const Vec3& eye, const Quat& rotation, Size size) {
    const bool orthographic = camera.orthographic > 0;
    const float half_height = orthographic ? camera.orthographic / 2 : std::tan(glm::radians(camera.fov) / 2);
    return {eye, rotation, Vec2(size.aspect(), 1) * half_height, orthographic, camera.near, camera.far, size};
}

Mat4 View::view_projection() const {
    // Depth runs backwards, which spreads a float's precision evenly over the distance.
    Mat4 projection(0);
    projection[0][0] = 1 / half_extent.x;
    projection[1][1] = 1 / half_extent.y;
    const float scale = (orthographic ? 1 : near) / (far - near);
    projection[2][2] = scale;
    projection[3][2] = scale * far;
    projection[orthographic ? 3 : 2][3] = orthographic ? 1 : -1;
    Mat4 matrix = glm::translate(projection * glm::mat4_cast(glm::conjugate(rotation)), -eye);
    if (!floor) return matrix;

    // The floor becomes the near plane (Lengyel, 2005), with depth falling too slowly to reach 0 within the view.
    const float rate = orthographic ? 1 / (far + glm::length(half_extent)) : 1 / glm::length(Vec3(half_extent, 1));
    for (int column = 0; column < 4; ++column) matrix[column].z = matrix[column].w - rate * (*floor)[column];
    return matrix;
}

Frustum View::frustum() const {
    const Vec2 slope = orthographic ? Vec2(0) : half_extent;
    const Vec2 offset = orthographic ? half_extent : Vec2(0);
    Frustum planes{Vec4(1, 0, -slope.x, offset.x),  Vec4(-1, 0, -slope.x, offset.x), Vec4(0, 1, -slope.y, offset.y),
                   Vec4(0, -1, -slope.y, offset.y), Vec4(0, 0, -1, -near),           Vec4(0, 0, 1, far)};
    for (Vec4& plane : planes) {
        const Vec3 normal = rotation * glm::normalize(Vec3(plane));
        plane = Vec4(normal, plane.w - glm::dot(normal, eye));
    }
    if (floor) planes.push_back(*floor);
    return planes;
}

shader::ViewData View::shader_data() const {
    const Vec2 slope = orthographic ? Vec2(0) : half_extent;
    const Vec2 step = 2.0f * slope / Vec2(size.width, size.height);
    return {view_projection(),
            Vec4(eye, orthographic ? 1 : 0),
            Vec4(forward(), pixel_at(1)),
            Vec4(rotation * Vec3(-slope.x, slope.y, -1), 0),
            Vec4(rotation * Vec3(step.x, 0, 0), 0),
            Vec4(rotation * Vec3(0, -step.y, 0), 0),
            Vec4(size.width, size.height, near, far)};
}

std::optional<View> main_view(World& world, Size size) {
    const Entity camera = active_camera(world);
    if (!camera) return std::nullopt;
    return View::through(*world.entities.find<Camera>(camera), world_transform(world.entities, camera).translation(),
                         world_rotation(world.entities, camera), size);
}

}  // namespace helio
