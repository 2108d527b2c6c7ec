#include "engine/render/depth_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/depth_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace helio::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr int kSide = DepthTiles::kSide;
using TileFloats = hn::CappedTag<float, kSide * kSide>;
using TileLanes = hn::Vec<TileFloats>;

alignas(64) constexpr float kColumns[] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
alignas(64) constexpr float kRows[] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};

/// Calls `visit(depths, x, y)` for each vector of the tiles that the rectangle touches, until it returns true.
template <class Visit>
HWY_INLINE bool any_vector(const DepthTiles& tiles, const PixelRect& rect, const Visit& visit) {
    const TileFloats d;
    for (int y = rect.top / kSide * kSide; y <= rect.bottom; y += kSide) {
        for (int x = rect.left / kSide * kSide; x <= rect.right; x += kSide) {
            float* tile = tiles.depths + (y - tiles.top) * tiles.tiles_across * kSide + x * kSide;
            for (std::size_t lane = 0; lane < kSide * kSide; lane += hn::Lanes(d)) {
                if (visit(tile + lane, hn::Load(d, kColumns + lane) + hn::Set(d, static_cast<float>(x)),
                          hn::Load(d, kRows + lane) + hn::Set(d, static_cast<float>(y))))
                    return true;
            }
        }
    }
    return false;
}

bool shows_in_lanes(const DepthTiles& tiles, const PixelRect& rect, float depth) {
    const TileFloats d;
    return any_vector(tiles, rect, [&](const float* depths, TileLanes x, TileLanes y) HWY_ATTR {
        const auto across = hn::And(x >= hn::Set(d, rect.left), x <= hn::Set(d, rect.right));
        const auto down = hn::And(y >= hn::Set(d, rect.top), y <= hn::Set(d, rect.bottom));
        return !hn::AllFalse(d, hn::And(hn::And(across, down), hn::LoadU(d, depths) >= hn::Set(d, depth)));
    });
}

/// The slab test (Kay and Kajiya, 1986), for both boxes at once.
bool trace_lanes(const DepthTiles& tiles, const PixelRect& rect, const PixelRays& rays, const Box& outer,
                 const Box* inner) {
    const TileFloats d;
    const Box& core = inner != nullptr ? *inner : outer;
    bool shows = false;
    any_vector(tiles, rect, [&](float* depths, TileLanes x, TileLanes y) HWY_ATTR {
        TileLanes enters = hn::Set(d, rays.near);
        TileLanes leaves = hn::Set(d, std::numeric_limits<float>::max());
        TileLanes enters_core = enters;
        TileLanes leaves_core = leaves;
        for (int axis = 0; axis < 3; ++axis) {
            const auto at_pixel = [&](const Mat3& by) HWY_ATTR {
                return x * hn::Set(d, by[0][axis]) + (y * hn::Set(d, by[1][axis]) + hn::Set(d, by[2][axis]));
            };
            const TileLanes origin = at_pixel(rays.origin);
            const TileLanes pace = hn::Set(d, 1.0f) / (at_pixel(rays.direction) + hn::Set(d, 1e-30f));
            const auto cut = [&](const Box& box, TileLanes& from, TileLanes& to) HWY_ATTR {
                const TileLanes low = (hn::Set(d, box.low[axis]) - origin) * pace;
                const TileLanes high = (hn::Set(d, box.high[axis]) - origin) * pace;
                from = hn::Max(from, hn::Min(low, high));
                to = hn::Min(to, hn::Max(low, high));
            };
            cut(outer, enters, leaves);
            cut(core, enters_core, leaves_core);
        }
        const TileLanes limit = hn::LoadU(d, depths);
        shows |= !hn::AllFalse(d, enters <= hn::Min(leaves, limit));
        if (inner == nullptr) return shows;
        // Where the near plane cuts a mesh open, it hides nothing.
        const auto covers = hn::And(enters_core <= leaves_core, enters > hn::Set(d, rays.near));
        hn::StoreU(hn::IfThenElse(covers, hn::Min(limit, enters_core), limit), d, depths);
        return false;
    });
    return shows;
}

}  // namespace helio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace helio {

HWY_EXPORT(shows_in_lanes);
HWY_EXPORT(trace_lanes);

bool shows_in(const DepthTiles& tiles, const PixelRect& rect, float depth) {
    const auto kernel = HWY_DYNAMIC_DISPATCH(shows_in_lanes);
    return kernel(tiles, rect, depth);
}

bool trace_boxes(const DepthTiles& tiles, const PixelRect& rect, const PixelRays& rays, const Box& outer,
                 const Box* inner) {
    const auto kernel = HWY_DYNAMIC_DISPATCH(trace_lanes);
    return kernel(tiles, rect, rays, outer, inner);
}

}  // namespace helio
#endif
