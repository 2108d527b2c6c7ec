#include "engine/assets/shapes.h"

#include "engine/core/pi.h"

namespace helio {
namespace {

void add_square(Geometry& geometry, const Vec3& center, const Vec3& right, const Vec3& up) {
    const auto first = static_cast<std::uint32_t>(geometry.positions.size());
    for (const Vec2 uv : {Vec2(0, 1), Vec2(1, 1), Vec2(1, 0), Vec2(0, 0)}) {
        geometry.positions.push_back(center + right * (uv.x - 0.5f) + up * (0.5f - uv.y));
        geometry.normals.push_back(glm::cross(right, up));
        geometry.uvs.push_back(uv);
    }
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) geometry.indices.push_back(first + corner);
}

void add_cube(Geometry& geometry) {
    for (const Vec3 normal :
         {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        const Vec3 up = normal.y == 0 ? Vec3(0, 1, 0) : Vec3(0, 0, -normal.y);
        add_square(geometry, normal / 2.0f, glm::cross(up, normal), up);
    }
}

/// A point of an outline. Its x is the distance from the Y axis.
struct OutlinePoint {
    Vec2 position;
    Vec2 normal;
    float v;
};

/// Turns an outline, given from the top down, about the Y axis. The seam is at the back.
void add_lathed(Geometry& geometry, const std::vector<OutlinePoint>& outline, int segments) {
    const auto ring_size = static_cast<std::uint32_t>(segments + 1);
    for (std::size_t ring = 0; ring < outline.size(); ++ring) {
        const OutlinePoint& point = outline[ring];
        for (int step = 0; step <= segments; ++step) {
            const float angle = 2 * kPi * static_cast<float>(step % segments) / static_cast<float>(segments);
            const Vec3 outward(-std::sin(angle), 0, -std::cos(angle));
            const auto here = static_cast<std::uint32_t>(geometry.positions.size());
            geometry.positions.push_back(outward * point.position.x + Vec3(0, point.position.y, 0));
            geometry.normals.push_back(outward * point.normal.x + Vec3(0, point.normal.y, 0));
            geometry.uvs.emplace_back(static_cast<float>(step) / static_cast<float>(segments), point.v);
            if (ring == 0 || step == segments) continue;

            const std::uint32_t above = here - ring_size;
            if (point.position.x > 0) geometry.indices.insert(geometry.indices.end(), {above, here, here + 1});
            if (outline[ring - 1].position.x > 0)
                geometry.indices.insert(geometry.indices.end(), {above, here + 1, above + 1});
        }
    }
}

/// `side` is 1 for the top and -1 for the bottom.
void add_lid(Geometry& geometry, float side, int segments) {
    const std::size_t first = geometry.positions.size();
    const OutlinePoint middle{{0, side / 2}, {0, side}, 0};
    const OutlinePoint rim{{0.5f, side / 2}, {0, side}, 0};
    add_lathed(geometry, side > 0 ? std::vector{middle, rim} : std::vector{rim, middle}, segments);
    for (std::size_t i = first; i < geometry.positions.size(); ++i) {
        geometry.uvs[i] = Vec2(geometry.positions[i].x, geometry.positions[i].z * side) + 0.5f;
    }
}

/// Two half spheres, `gap` apart.
std::vector<OutlinePoint> rounded_outline(float gap, int segments) {
    const int steps = std::max(1, segments / 4);
    std::vector<OutlinePoint> outline;
    for (const int half : {0, 1}) {
        for (int step = half == 1 && gap == 0 ? 1 : 0; step <= steps; ++step) {
            const float angle = kPi / 2 * static_cast<float>(half * steps + step) / static_cast<float>(steps);
            const bool is_bottom = half == 1 && step == steps;
            const Vec2 normal(is_bottom ? 0 : std::sin(angle), std::cos(angle));
            const float lowered = gap * static_cast<float>(half);
            outline.push_back(
                {normal / 2.0f + Vec2(0, gap / 2 - lowered), normal, (angle / 2 + lowered) / (kPi / 2 + gap)});
        }
    }
    return outline;
}

/// In rings, since a single fan would spread the tip's normals over the whole side.
std::vector<OutlinePoint> cone_outline() {
    std::vector<OutlinePoint> outline;
    for (const float down : {0.0f, 0.125f, 0.25f, 0.5f, 1.0f})
        outline.push_back({{down / 2, 0.5f - down}, glm::normalize(Vec2(2, 1)), down});
    return outline;
}

}  // namespace

Geometry make_shape(Shape shape, int segments) {
    Geometry geometry;
    switch (shape) {
        case Shape::cube: add_cube(geometry); break;
        case Shape::plane: add_square(geometry, Vec3(0), {1, 0, 0}, {0, 0, -1}); break;
        case Shape::quad: add_square(geometry, Vec3(0), {1, 0, 0}, {0, 1, 0}); break;
        case Shape::sphere: add_lathed(geometry, rounded_outline(0, segments), segments); break;
        case Shape::capsule: add_lathed(geometry, rounded_outline(1, segments), segments); break;
        case Shape::cylinder:
            add_lathed(geometry, {{{0.5f, 0.5f}, {1, 0}, 0}, {{0.5f, -0.5f}, {1, 0}, 1}}, segments);
            add_lid(geometry, 1, segments);
            add_lid(geometry, -1, segments);
            break;
        case Shape::cone:
            add_lathed(geometry, cone_outline(), segments);
            add_lid(geometry, -1, segments);
            break;
    }
    return geometry;
}

}  // namespace helio
