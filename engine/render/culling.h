#pragma once

#include "engine/render/cull_kernel.h"
#include "engine/render/depth_kernel.h"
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

    static constexpr int kBits = 47;  ///< Of `order`.
    std::uint64_t order() const {
        return std::uint64_t{look} << 31 | static_cast<std::uint64_t>(mirrored) << 30 | std::uint64_t{mesh} << 6 |
               level;
    }
    bool operator==(const DrawKey&) const = default;
};

/// A row that occlusion culling has yet to decide on.
struct Candidate {
    PixelRect rect;
    float nearest = 0;
    std::uint32_t place = 0;  ///< Its row, plus kChunkRows for each chunk before its own.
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

    void start(const DrawableChunk& of) {
        chunk = &of;
        runs.clear();
        candidates.clear();
        count = 0;
        is_traced = false;
    }

    const DrawableChunk* chunk = nullptr;
    std::vector<Run> runs;
    std::vector<Candidate> candidates;
    std::size_t count = 0;
    bool has_one_mesh = false;
    bool has_levels = false;
    bool has_points = false;
    bool may_mirror = false;
    bool is_traced = false;
    std::array<std::uint16_t, kChunkRows> rows{};  ///< Run after run, each in rising order.

    // By row.
    std::array<CoarseDepth, kChunkRows> depths{};
    std::array<std::uint8_t, kChunkRows> levels{};
    std::array<FaceMask, kChunkRows> faces{};  ///< Of the candidates: what may show of each.
};

/// The chunks that reach into a view. Valid as long as the drawables are. Keep one between frames, so that its memory
/// is used again.
class VisibleSet : public std::span<VisibleRows> {
public:
    void resize(std::size_t chunks) {
        if (chunks > storage_.size()) storage_.resize(chunks);
        std::span<VisibleRows>::operator=({storage_.data(), chunks});
    }

private:
    std::vector<VisibleRows> storage_;
};

struct CullRules {
    bool occlusion = false;
    bool multisampled = false;
    int least_triangles = 0;  ///< Occlusion is left to the device unless the average object has this many.
};

/// Finds the entities that a view may see, and their levels of detail, in parallel.
/// The world's Looks must be up to date.
void cull(World& world, const std::vector<DrawableChunk>& drawables, const View& view, VisibleSet& visible,
          const CullRules& rules = {});

}  // namespace helio
