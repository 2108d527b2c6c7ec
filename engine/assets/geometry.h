#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "engine/gpu/descriptors.h"

namespace helio {

struct Sphere {
    Vec3 center{0};
    float radius = 0;
};

struct Box {
    Vec3 low{std::numeric_limits<float>::max()};
    Vec3 high{std::numeric_limits<float>::lowest()};

    bool empty() const { return low.x > high.x; }
    Sphere sphere() const { return empty() ? Sphere{} : Sphere{(low + high) / 2.0f, glm::distance(low, high) / 2}; }

    void add(const Sphere& sphere) {
        low = glm::min(low, sphere.center - sphere.radius);
        high = glm::max(high, sphere.center + sphere.radius);
    }
};

/// A range of a mesh's indices with one material.
struct MeshPart {
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    std::uint32_t slot = 0;  ///< Which of the model's materials.
    gpu::Topology topology = gpu::Topology::triangles;
    bool colored = false;  ///< Its vertices have colours.
    Vec3 center{0};        ///< For sorting it among blended surfaces.

    bool is_one_face() const { return index_count <= 6; }
};

/// Front faces go anticlockwise. An attribute is either empty or has a value for each position.
struct Geometry {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<Vec2> uvs;  ///< (0, 0) is a texture's top left corner.
    std::vector<std::uint32_t> indices;
    std::vector<MeshPart> parts;  ///< They share no vertices. If there are none, all indices are triangles of slot 0.

    std::vector<Vec2> second_uvs;
    std::vector<Vec4> tangents;  ///< Towards a texture's right. Its top is at cross(normal, tangent) * w.
    std::vector<Vec4> colors;    ///< Linear.

    std::vector<glm::uvec4> joints;
    std::vector<Vec4> weights;
    std::vector<glm::uvec2> morph_ranges;  ///< The first of a vertex's `morphs`, and how many it has.

    struct Morph {
        Vec3 position{0};
        float weight = 0;  ///< Which texel of a pose holds its weight.
        Vec4 normal{0};
    };
    std::vector<Morph> morphs;

    /// A version with fewer triangles. Its parts lie in `indices` after those of the full mesh.
    struct Level {
        float error = 0;  ///< How far it strays from the full mesh.
        std::vector<MeshPart> parts;
    };
    std::vector<Level> coarser;  ///< In order of error.

    /// Holds every position. It is centred on their box, so it is not always the smallest.
    Sphere bounds() const;
};

/// Calls `visit(member, value)` with a pointer to each attribute, and the value that stands for not having it.
template <class Visit>
void each_attribute(const Visit& visit) {
    visit(&Geometry::positions, Vec3(0));
    visit(&Geometry::normals, Vec3(0, 1, 0));
    visit(&Geometry::uvs, Vec2(0));
    visit(&Geometry::second_uvs, Vec2(0));
    visit(&Geometry::tangents, Vec4(0));
    visit(&Geometry::colors, Vec4(1));
    visit(&Geometry::joints, glm::uvec4(0));
    visit(&Geometry::weights, Vec4(0));
    visit(&Geometry::morph_ranges, glm::uvec2(0));
}

/// Adds another's vertices and indices, and returns the part that they make. `morphs` are not copied.
MeshPart append(Geometry& geometry, const Geometry& more);

// The rest take triangles alone.

/// Blends normals between triangles that meet at less than `crease` degrees. At 0 every triangle is flat.
void make_normals(Geometry& geometry, float crease);

/// From the normals and these texture coordinates (Lengyel, 2001).
std::vector<Vec4> make_tangents(const Geometry& geometry, const std::vector<Vec2>& uvs);

/// Joins vertices that are alike, and orders triangles and vertices for the device's caches.
void optimize(Geometry& geometry);

}  // namespace helio
