#pragma once

#include "engine/render/drawables.h"
#include "engine/render/looks.h"
#include "engine/render/view.h"

namespace helio {

/// What instances must share to be drawn by the same commands.
struct DrawKey {
    LookId look = 0;
    bool mirrored = false;
    std::uint8_t level = 0;
    std::uint32_t mesh = 0;

    /// 47 bits.
    std::uint64_t order() const {
        return std::uint64_t{look} << 31 | static_cast<std::uint64_t>(mirrored) << 30 | std::uint64_t{mesh} << 6 |
               level;
    }
    bool operator==(const DrawKey&) const = default;
};

/// The rows of a chunk that a view can see, grouped by key and then into bands of depth. Drawing near things first
/// spares the shading of what they hide.
struct VisibleRows {
    struct Run {
        DrawKey key;
        std::uint16_t depth = 0;      ///< A CoarseDepth.
        std::uint16_t first_row = 0;  ///< Its place in `rows`.
        std::uint32_t count = 0;
        std::uint32_t first_instance = 0;  ///< Set by batching.
    };

    const DrawableChunk* chunk = nullptr;
    std::vector<Run> runs;
    std::size_t count = 0;
    std::array<std::uint16_t, kChunkRows> rows{};  ///< Run after run, each in rising order.
};

/// Valid as long as the drawables are. Keep one between frames, so that its memory is used again.
using VisibleSet = std::vector<VisibleRows>;

/// Finds the entities whose bounding spheres reach into a view, and their levels of detail, in parallel.
/// The world's Looks must be up to date.
void cull(World& world, const std::vector<DrawableChunk>& drawables, const View& view, VisibleSet& visible);

}  // namespace helio
