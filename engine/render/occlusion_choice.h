#pragma once

// Whether occlusion culling pays. It goes by counts alone, so that every run draws the same.

#include "engine/core/clock.h"
#include "engine/render/still_chunks.h"

namespace helio {

/// A few objects are drawn faster than they are looked into, and meshes with no inside hide nothing.
inline bool is_worth_thinning(const std::vector<DrawableChunk>& drawables, std::span<const StillChunks::Open> open,
                              const Meshes& meshes, int least_triangles) {
    constexpr std::size_t kFewest = 256;
    std::size_t objects = 0;
    std::size_t triangles = 0;
    for (const StillChunks::Open& item : open) {
        const DrawableChunk& chunk = drawables[item.chunk];
        objects += chunk->size();
        // The last row stands for its chunk. The first is often the ground.
        triangles += chunk->size() * meshes[chunk.mesh(chunk->size() - 1)].data->triangles(0);
    }
    return objects >= kFewest && meshes.has_solids() && triangles >= objects * least_triangles;
}

/// The resource that decides in which frames to trace.
class OcclusionChoice {
public:
    bool is_due() { return (rest_ = std::max(rest_ - 1, 0)) == 0; }

    /// After leaving out neither a quarter of the objects nor many triangles, it tries only now and then.
    void learn(std::size_t in_frustum, std::size_t shown, std::size_t hidden_triangles) {
        constexpr std::size_t kTrianglesForPicture = 20'000;  // about what tracing every pixel once costs
        const bool paid = 4 * shown <= 3 * in_frustum || hidden_triangles >= kTrianglesForPicture + 3 * in_frustum;
        rest_ = paid ? 0 : kTicksPerSecond;
    }

private:
    int rest_ = 0;
};

}  // namespace helio
