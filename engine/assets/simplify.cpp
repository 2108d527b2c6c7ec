#include "engine/assets/simplify.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <utility>

namespace helio {
namespace {

constexpr std::uint32_t kFewestIndices = 3 * 48;

/// The indices of a part with about half as many triangles. Raises `error` to how far they stray.
std::vector<std::uint32_t> halved(const Geometry& geometry, const MeshPart& part, float& error) {
    std::vector<std::uint32_t> indices(&geometry.indices[part.first_index],
                                       &geometry.indices[part.first_index] + part.index_count);
    if (part.topology != gpu::Topology::triangles || part.index_count < kFewestIndices) return indices;

    // The work grows with the vertices that it is shown, so show it the part's alone.
    const auto [least, most] = std::minmax_element(indices.begin(), indices.end());
    const std::uint32_t first = *least;
    const std::size_t count = *most - first + 1;
    const float* positions = &geometry.positions[first].x;
    for (std::uint32_t& index : indices) index -= first;

    constexpr float kLargestShare = 0.15f;
    float share = 0;
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), positions, count, sizeof(Vec3),
                                    indices.size() / 6 * 3, kLargestShare, 0, &share));
    error = std::max(error, share * meshopt_simplifyScale(positions, count, sizeof(Vec3)));
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), count);
    for (std::uint32_t& index : indices) index += first;
    return indices;
}

}  // namespace

void add_coarser_levels(Geometry& geometry) {
    constexpr std::size_t kMostLevels = 12;
    // Moving a vertex can spoil the shading and the colours while leaving the shape, so even a level that strays
    // nowhere waits until its triangles are small: it counts as straying by this share of their size.
    constexpr float kLeastStray = 0.02f;

    const float radius = geometry.bounds().radius;
    Geometry::Level level{0, geometry.parts};
    while (geometry.coarser.size() < kMostLevels) {
        const std::size_t first_new = geometry.indices.size();
        std::size_t before = 0;
        float step = 0;
        for (MeshPart& part : level.parts) {
            const std::vector<std::uint32_t> indices = halved(geometry, part, step);
            before += std::exchange(part.index_count, static_cast<std::uint32_t>(indices.size()));
            part.first_index = static_cast<std::uint32_t>(geometry.indices.size());
            geometry.indices.insert(geometry.indices.end(), indices.begin(), indices.end());
        }
        std::erase_if(level.parts, [](const MeshPart& part) { return part.index_count == 0; });
        const std::size_t after = geometry.indices.size() - first_new;
        if (after == 0 || after > before * 4 / 5) return geometry.indices.resize(first_new);
        const float triangle_size = 5 * radius / std::sqrt(static_cast<float>(after) / 3);
        level.error = std::max(level.error + step, kLeastStray * triangle_size);
        geometry.coarser.push_back(level);
    }
}

}  // namespace helio
