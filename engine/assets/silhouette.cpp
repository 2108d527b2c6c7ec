#include "engine/assets/silhouette.h"

#include <glm/gtx/component_wise.hpp>

#include "engine/core/hash.h"
#include "engine/core/pi.h"

#include <algorithm>

namespace helio {
namespace {

struct Triangle {
    std::array<std::uint32_t, 3> corners;
    Vec3 normal;  ///< Of any length.
    float reach;  ///< Points with dot(normal, point) above this are in front of it.
};

std::vector<Triangle> triangles_of(const Geometry& geometry) {
    std::vector<Triangle> all;
    for (const MeshPart& part : geometry.parts) {
        for (std::uint32_t i = part.first_index; i < part.first_index + part.index_count; i += 3) {
            const std::array corners{geometry.indices[i], geometry.indices[i + 1], geometry.indices[i + 2]};
            const Vec3& first = geometry.positions[corners[0]];
            const Vec3 normal =
                glm::cross(geometry.positions[corners[1]] - first, geometry.positions[corners[2]] - first);
            all.push_back({corners, normal, glm::dot(normal, first)});
        }
    }
    return all;
}

Box box_of(const Geometry& geometry, const Triangle& triangle) {
    Box around;
    for (const std::uint32_t corner : triangle.corners) around.add({geometry.positions[corner]});
    return around;
}

/// Whether every edge is also gone along the other way. The hashes of the two ways then cancel.
bool is_closed(const Geometry& geometry, const std::vector<Triangle>& triangles) {
    std::vector<std::uint64_t> places;
    for (const Vec3& position : geometry.positions) {
        const Vec3 plain = position + 0.0f;  // without negative zeros
        places.push_back(Hash().add_bytes(std::as_bytes(std::span(&plain, 1))).value());
    }
    std::uint64_t sum = 0;
    for (const Triangle& triangle : triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint64_t a = places[triangle.corners[i]];
            const std::uint64_t b = places[triangle.corners[(i + 1) % 3]];
            sum += Hash(a).add(b).value() - Hash(b).add(a).value();
        }
    }
    return sum == 0;
}

/// Whether a closed mesh has the point behind it, by its solid angle (Van Oosterom and Strackee, 1983).
bool surrounds(const Geometry& geometry, const std::vector<Triangle>& triangles, const Vec3& point) {
    double half_angle = 0;
    for (const Triangle& triangle : triangles) {
        const auto toward = [&](std::size_t i) {
            return glm::normalize(geometry.positions[triangle.corners[i]] - point);
        };
        const Vec3 a = toward(0), b = toward(1), c = toward(2);
        half_angle += std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return half_angle > kPi;
}

/// The outer box, shrunk until it is clear of each triangle's plane or of its box.
std::optional<Box> inner_box(const Geometry& geometry, const std::vector<Triangle>& triangles, const Box& outer) {
    constexpr float kLeastShare = 0.25f;
    const Vec3 center = (outer.low + outer.high) / 2.0f;
    const Vec3 half = outer.high - center;
    float share = 1;
    for (const Triangle& triangle : triangles) {
        if (triangle.normal == Vec3(0)) continue;
        const Box around = box_of(geometry, triangle);
        const float to_plane =
            std::abs(triangle.reach - glm::dot(triangle.normal, center)) / glm::dot(glm::abs(triangle.normal), half);
        const float room = std::max(to_plane, glm::compMax(glm::max(around.low - center, center - around.high) / half));
        if (!(room >= kLeastShare)) return std::nullopt;
        share = std::min(share, room);
    }
    if (!is_closed(geometry, triangles) || !surrounds(geometry, triangles, center)) return std::nullopt;
    return Box{center - half * share, center + half * share};
}

bool lies_in_face(const Geometry& geometry, const Triangle& triangle, const Box& box) {
    const Box around = box_of(geometry, triangle);
    return glm::any(glm::equal(around.high, box.low)) || glm::any(glm::equal(around.low, box.high));
}

bool can_face(const Triangle& triangle, const Box& box, std::size_t side) {
    float most = 0;
    for (int axis = 0; axis < 3; ++axis, side /= 3) {
        const float slope = triangle.normal[axis];
        if ((side % 3 == 0 && slope < 0) || (side % 3 == 2 && slope > 0)) return true;
        most += slope * (side % 3 == 0 || (side % 3 == 1 && slope < 0) ? box.low[axis] : box.high[axis]);
    }
    return most > triangle.reach;
}

std::vector<std::vector<MeshPart>> make_sides(Geometry& geometry, const std::vector<Triangle>& triangles,
                                              const Box& outer) {
    const std::size_t first_new = geometry.indices.size();
    std::vector<std::vector<MeshPart>> sides(kSides);
    for (std::size_t side = 0; side < kSides; ++side) {
        MeshPart part = geometry.parts.front();
        part.first_index = static_cast<std::uint32_t>(geometry.indices.size());
        for (const Triangle& triangle : triangles) {
            if (can_face(triangle, outer, side))
                geometry.indices.insert(geometry.indices.end(), triangle.corners.begin(), triangle.corners.end());
        }
        part.index_count = static_cast<std::uint32_t>(geometry.indices.size()) - part.first_index;
        if (part.index_count > 0) sides[side] = {part};
    }
    if (geometry.indices.size() - first_new <= kSides * 2 * triangles.size()) return sides;
    geometry.indices.resize(first_new);
    return {};
}

}  // namespace

Silhouette find_silhouette(Geometry& geometry) {
    constexpr std::size_t kMostForSides = 64;
    const auto is_surface = [](const MeshPart& part) { return part.topology == gpu::Topology::triangles; };
    if (geometry.parts.empty() || !std::all_of(geometry.parts.begin(), geometry.parts.end(), is_surface)) return {};

    Box outer;
    for (const Vec3& position : geometry.positions) outer.add({position});
    Silhouette found{outer};

    const std::vector<Triangle> triangles = triangles_of(geometry);
    found.inner = inner_box(geometry, triangles, outer);
    if (found.inner && triangles.size() <= kMostForSides && geometry.parts.size() == 1 && geometry.coarser.empty())
        found.sides = make_sides(geometry, triangles, outer);
    found.is_box = std::all_of(triangles.begin(), triangles.end(),
                               [&](const Triangle& triangle) { return lies_in_face(geometry, triangle, outer); });
    return found;
}

}  // namespace helio
