#pragma once

#include "engine/render/material.h"
#include "engine/render/mesh.h"
#include "engine/render/view.h"
#include "engine/world/world.h"

namespace helio {

/// What instances must share to be one draw command. Its order keeps each pipeline's commands together.
struct DrawKey {
    LookId look = 0;
    bool mirrored = false;
    std::uint32_t mesh = 0;

    std::uint64_t order() const {
        return std::uint64_t{look} << 33 | static_cast<std::uint64_t>(mirrored) << 32 | mesh;
    }
    bool operator==(const DrawKey&) const = default;
};

/// The rows of a chunk that a view can see, grouped by key and then into bands of depth. Drawing near things first
/// spares the shading of what they hide.
struct VisibleRows {
    struct Run {
        DrawKey key;
        std::uint16_t depth = 0;  ///< A CoarseDepth.
        std::uint32_t count = 0;
        std::uint32_t first_instance = 0;  ///< Set by batching.
    };

    std::optional<Chunk> chunk;
    std::vector<Run> runs;
    std::size_t count = 0;
    std::array<std::uint16_t, kChunkRows> rows{};  ///< Run after run, each in rising order.
};

/// Valid until the world's next structural change. Keep one between frames, so that its memory is used again.
using VisibleSet = std::vector<VisibleRows>;

/// Finds the entities whose bounding spheres reach into a view, in parallel.
void cull(World& world, const View& view, VisibleSet& visible);

/// Whether an entity may have come, gone, moved, or changed its mesh or material.
bool drawables_changed_after(World& world, Version moment);

}  // namespace helio
