#include "engine/features/terrain/patch_tree.h"

#include <algorithm>

namespace helio {

PatchTree::PatchTree(const Raster<float>& grid, Jobs& jobs) : last_(grid.size.width - 1, grid.size.height - 1) {
    for (int level = 0; levels_.empty() || levels_.back().size.area() > 1; ++level) {
        const glm::ivec2 counts = (last_ - 1) / (TERRAIN_PATCH << level) + 1;
        Raster<Node> nodes({counts.x, counts.y}, {});
        jobs.for_each(nodes.pixels.size(), [&](std::size_t i) {
            nodes.pixels[i] = measure(grid, level, {static_cast<int>(i) % counts.x, static_cast<int>(i) / counts.x});
        });
        levels_.push_back(std::move(nodes));
    }
}

/// A level strays by what the one below it does, and by how far that one's vertices lie from its own triangles.
PatchTree::Node PatchTree::measure(const Raster<float>& grid, int level, const glm::ivec2& node) const {
    const glm::ivec2 first = node * (TERRAIN_PATCH << level);
    const int half = std::max(1, (1 << level) / 2);
    const int points = level == 0 ? TERRAIN_PATCH : 2 * TERRAIN_PATCH;
    const auto at = [&](int x, int y) {
        return grid.at(std::min(first.x + x * half, last_.x), std::min(first.y + y * half, last_.y));
    };
    Node made;
    for (int y = 0; y <= points; ++y) {
        for (int x = 0; x <= points; ++x) {
            made.lowest = std::min(made.lowest, at(x, y));
            made.highest = std::max(made.highest, at(x, y));
            if (level > 0)
                made.error = std::max(made.error,
                                      std::abs(at(x, y) - (at(x + x % 2, y - y % 2) + at(x - x % 2, y + y % 2)) / 2));
        }
    }
    const float own = made.error;
    for (int child = 0; level > 0 && child < 4; ++child) {
        const Raster<Node>& below = levels_[static_cast<std::size_t>(level - 1)];
        const Node& part = below.at(std::min(2 * node.x + child % 2, below.size.width - 1),
                                    std::min(2 * node.y + child / 2, below.size.height - 1));
        made = {std::min(made.lowest, part.lowest), std::max(made.highest, part.highest),
                std::max(made.error, own + part.error)};
    }
    return made;
}

std::vector<TerrainPatch> PatchTree::select(const Mat4& to_world, const View& view, float most_pixels) const {
    constexpr float kSmallestCell = 3;  // pixels; the normals keep the finer detail
    const Frustum frustum = view.frustum();
    const Vec3 scale(glm::length(to_world[0]), glm::length(to_world[1]), glm::length(to_world[2]));
    const Vec3 eye = glm::inverse(to_world) * Vec4(view.eye, 1);

    std::vector<std::pair<float, TerrainPatch>> chosen;
    float largest_error = 0;
    std::vector<glm::ivec3> open{{0, 0, levels_.size() - 1}};
    while (!open.empty()) {
        const glm::ivec3 place = open.back();
        open.pop_back();
        const Raster<Node>& nodes = levels_[static_cast<std::size_t>(place.z)];
        if (place.x >= nodes.size.width || place.y >= nodes.size.height) continue;
        const Node& node = nodes.at(place.x, place.y);
        const auto step = static_cast<float>(1 << place.z);
        const Vec2 first = Vec2(place) * step * float{TERRAIN_PATCH};
        const Vec2 last = glm::min(first + step * TERRAIN_PATCH, Vec2(last_));
        const Box box{{first.x, node.lowest, first.y}, {last.x, node.highest, last.y}};
        if (!reaches_into(frustum, box, to_world)) continue;

        const float distance = glm::length((glm::clamp(eye, box.low, box.high) - eye) * scale);
        const float pixel = view.pixel_at(distance) * most_pixels;
        if (node.error * scale.y > pixel && step * std::max(scale.x, scale.z) > 2 * kSmallestCell * pixel) {
            for (int child = 0; child < 4; ++child)
                open.emplace_back(2 * place.x + child % 2, 2 * place.y + child / 2, place.z - 1);
        } else {
            chosen.emplace_back(distance, TerrainPatch{first, step, node.error});
            largest_error = std::max(largest_error, node.error);
        }
    }

    std::stable_sort(chosen.begin(), chosen.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<TerrainPatch> patches;
    // A gap is at most what both sides stray. The least depth covers the pinholes where an edge meets a vertex.
    for (const auto& [distance, patch] : chosen)
        patches.push_back(
            {patch.first, patch.step, patch.skirt + largest_error + 0.05f * patch.step * scale.x / scale.y});
    return patches;
}

}  // namespace helio
