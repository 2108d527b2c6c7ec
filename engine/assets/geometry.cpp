#include "engine/assets/geometry.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace helio {
namespace {

/// Vertex i becomes what vertex `sources[i]` was.
void gather_vertices(Geometry& geometry, const std::vector<std::uint32_t>& sources) {
    each_attribute([&](auto member, auto /*absent*/) {
        const auto old = std::exchange(geometry.*member, {});
        if (old.empty()) return;
        (geometry.*member).reserve(sources.size());
        for (const std::uint32_t source : sources) (geometry.*member).push_back(old[source]);
    });
}

/// `places` gives each vertex its new number, as meshoptimizer does.
void renumber(Geometry& geometry, const std::vector<std::uint32_t>& places, std::size_t count) {
    std::vector<std::uint32_t> sources(count);
    for (std::uint32_t& index : geometry.indices) {
        sources[places[index]] = index;
        index = places[index];
    }
    gather_vertices(geometry, sources);
}

}  // namespace

Sphere Geometry::bounds() const {
    Box box;
    for (const Vec3& position : positions) box.add({position});
    Sphere sphere{box.sphere().center};
    for (const Vec3& position : positions)
        sphere.radius = std::max(sphere.radius, glm::distance(position, sphere.center));
    return sphere;
}

MeshPart append(Geometry& geometry, const Geometry& more) {
    const std::size_t first_vertex = geometry.positions.size();
    const MeshPart part{.first_index = static_cast<std::uint32_t>(geometry.indices.size()),
                        .index_count = static_cast<std::uint32_t>(more.indices.size()),
                        .colored = !more.colors.empty()};
    each_attribute([&](auto member, auto absent) {
        auto& values = geometry.*member;
        if (values.empty() && (more.*member).empty()) return;
        values.resize(first_vertex, absent);
        values.insert(values.end(), (more.*member).begin(), (more.*member).end());
        values.resize(first_vertex + more.positions.size(), absent);
    });
    for (const std::uint32_t index : more.indices)
        geometry.indices.push_back(static_cast<std::uint32_t>(first_vertex + index));
    return part;
}

void make_normals(Geometry& geometry, float crease) {
    constexpr std::size_t kMostNeighbours = 256;  // bounds the work at the tip of a huge fan

    gather_vertices(geometry, geometry.indices);
    std::iota(geometry.indices.begin(), geometry.indices.end(), 0);
    const std::vector<Vec3>& corners = geometry.positions;
    std::vector<std::uint32_t> points(corners.size());
    std::vector<std::vector<std::uint32_t>> faces_at(meshopt_generateVertexRemap(
        points.data(), nullptr, corners.size(), corners.data(), corners.size(), sizeof(Vec3)));

    // Doubles, since the areas of a tiny mesh underflow a float when squared.
    std::vector<glm::dvec3> areas;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (i % 3 == 0)
            areas.push_back(
                glm::cross(glm::dvec3(corners[i + 1] - corners[i]), glm::dvec3(corners[i + 2] - corners[i])));
        if (crease > 0 && faces_at[points[i]].size() < kMostNeighbours)
            faces_at[points[i]].push_back(static_cast<std::uint32_t>(i / 3));
    }
    const double least_cosine = std::cos(glm::radians(double{crease}));
    geometry.normals.clear();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::dvec3& own = areas[i / 3];
        glm::dvec3 sum(0);
        for (const std::uint32_t face : faces_at[points[i]]) {
            if (glm::dot(own, areas[face]) >= least_cosine * glm::length(own) * glm::length(areas[face]))
                sum += areas[face];
        }
        if (sum == glm::dvec3(0)) sum = own;
        geometry.normals.push_back(sum == glm::dvec3(0) ? Vec3(0, 1, 0) : Vec3(glm::normalize(sum)));
    }
}

std::vector<Vec4> make_tangents(const Geometry& geometry, const std::vector<Vec2>& uvs) {
    std::vector<Vec3> rights(geometry.positions.size(), Vec3(0));
    std::vector<Vec3> ups = rights;
    for (std::size_t first = 0; first < geometry.indices.size() && !uvs.empty(); first += 3) {
        const std::uint32_t* corner = &geometry.indices[first];
        const Vec3 edge1 = geometry.positions[corner[1]] - geometry.positions[corner[0]];
        const Vec3 edge2 = geometry.positions[corner[2]] - geometry.positions[corner[0]];
        const Vec2 step1 = uvs[corner[1]] - uvs[corner[0]];
        const Vec2 step2 = uvs[corner[2]] - uvs[corner[0]];
        const float side = glm::sign(step1.x * step2.y - step2.x * step1.y);
        for (std::size_t i = 0; i < 3; ++i) {
            rights[corner[i]] += (edge1 * step2.y - edge2 * step1.y) * side;
            ups[corner[i]] += (edge1 * step2.x - edge2 * step1.x) * side;
        }
    }
    std::vector<Vec4> tangents;
    for (std::size_t i = 0; i < rights.size(); ++i) {
        const Vec3& normal = geometry.normals[i];
        const glm::dvec3 along = rights[i] - normal * glm::dot(normal, rights[i]);
        const float side = glm::dot(glm::cross(normal, rights[i]), ups[i]) < 0 ? -1 : 1;
        tangents.emplace_back(along == glm::dvec3(0) ? Vec3(0) : Vec3(glm::normalize(along)), side);
    }
    return tangents;
}

void optimize(Geometry& geometry) {
    std::vector<meshopt_Stream> streams;
    each_attribute([&](auto member, auto absent) {
        if (!(geometry.*member).empty()) streams.push_back({(geometry.*member).data(), sizeof absent, sizeof absent});
    });
    std::vector<std::uint32_t>& indices = geometry.indices;
    std::vector<std::uint32_t> places(geometry.positions.size());
    renumber(geometry, places,
             meshopt_generateVertexRemapMulti(places.data(), indices.data(), indices.size(), places.size(),
                                              streams.data(), streams.size()));
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), geometry.positions.size());
    renumber(
        geometry, places,
        meshopt_optimizeVertexFetchRemap(places.data(), indices.data(), indices.size(), geometry.positions.size()));
}

}  // namespace helio
