#include "engine/assets/geometry.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace helio {

Sphere Geometry::bounds() const {
    if (positions.empty()) return {};
    Vec3 low = positions.front();
    Vec3 high = low;
    for (const Vec3& position : positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    Sphere sphere{(low + high) / 2.0f};
    for (const Vec3& position : positions)
        sphere.radius = std::max(sphere.radius, glm::distance(position, sphere.center));
    return sphere;
}

void make_flat_normals(Geometry& geometry) {
    const auto unshare = [&](auto& values) {
        if (values.empty()) return;
        const auto shared = std::exchange(values, {});
        for (const std::uint32_t index : geometry.indices) values.push_back(shared[index]);
    };
    unshare(geometry.positions);
    unshare(geometry.uvs);
    std::iota(geometry.indices.begin(), geometry.indices.end(), 0);
    make_smooth_normals(geometry);
}

void make_smooth_normals(Geometry& geometry) {
    // Doubles, since the areas of a tiny mesh underflow a float when squared.
    std::vector<glm::dvec3> sums(geometry.positions.size(), glm::dvec3(0));
    for (std::size_t first = 0; first + 2 < geometry.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return glm::dvec3(geometry.positions[geometry.indices[first + i]]); };
        const glm::dvec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (std::size_t i = 0; i < 3; ++i) sums[geometry.indices[first + i]] += area;
    }
    geometry.normals.clear();
    for (const glm::dvec3& sum : sums)
        geometry.normals.push_back(sum == glm::dvec3(0) ? Vec3(0, 1, 0) : Vec3(glm::normalize(sum)));
}

}  // namespace helio
