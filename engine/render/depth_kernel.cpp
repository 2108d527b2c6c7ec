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
FaceMask trace_lanes(const DepthTiles& tiles, const PixelRect& rect, const PixelRays& rays, const Box& outer,
                     const Box* inner) {
    const TileFloats d;
    const Box& core = inner != nullptr ? *inner : outer;
    hn::Mask<TileFloats> shows = hn::FirstN(d, 0);
    hn::Mask<TileFloats> through_x = shows, through_y = shows, through_z = shows;
    any_vector(tiles, rect, [&](float* depths, TileLanes x, TileLanes y) HWY_ATTR {
        const TileLanes near = hn::Set(d, rays.near);
        TileLanes enters = near;
        TileLanes leaves = hn::Set(d, std::numeric_limits<float>::max());
        // Gives the stretch of each ray between the core's two planes across an axis.
        const auto cut = [&](int axis, TileLanes& from, TileLanes& to) HWY_ATTR {
            const auto at_pixel = [&](const Mat3& by) HWY_ATTR {
                return x * hn::Set(d, by[0][axis]) + (y * hn::Set(d, by[1][axis]) + hn::Set(d, by[2][axis]));
            };
            const TileLanes origin = at_pixel(rays.origin);
            const TileLanes pace = hn::Set(d, 1.0f) / (at_pixel(rays.direction) + hn::Set(d, 1e-30f));
            const auto between = [&](const Box& box) HWY_ATTR {
                const TileLanes low = (hn::Set(d, box.low[axis]) - origin) * pace;
                const TileLanes high = (hn::Set(d, box.high[axis]) - origin) * pace;
                from = hn::Min(low, high);
                to = hn::Max(low, high);
            };
            between(outer);
            enters = hn::Max(enters, from);
            leaves = hn::Min(leaves, to);
            between(core);
        };
        TileLanes from_x, to_x, from_y, to_y, from_z, to_z;
        cut(0, from_x, to_x);
        cut(1, from_y, to_y);
        cut(2, from_z, to_z);

        const TileLanes limit = hn::LoadU(d, depths);
        const auto hits = enters <= hn::Min(leaves, limit);
        shows = hn::Or(shows, hits);
        if (inner == nullptr) return !hn::AllFalse(d, hits);

        through_x = hn::Or(through_x, hn::And(hits, hn::Or(enters <= from_x, enters >= to_x)));
        through_y = hn::Or(through_y, hn::And(hits, hn::Or(enters <= from_y, enters >= to_y)));
        through_z = hn::Or(through_z, hn::And(hits, hn::Or(enters <= from_z, enters >= to_z)));

        // Where the near plane cuts a mesh open, it hides nothing.
        const TileLanes enters_core = hn::Max(hn::Max(near, from_x), hn::Max(from_y, from_z));
        const auto covers = hn::And(enters_core <= hn::Min(to_x, hn::Min(to_y, to_z)), enters > near);
        hn::StoreU(hn::IfThenElse(covers, hn::Min(limit, enters_core), limit), d, depths);
        return false;
    });
    const int faces = (hn::AllFalse(d, through_x) ? 0 : 1) | (hn::AllFalse(d, through_y) ? 0 : 2) |
                      (hn::AllFalse(d, through_z) ? 0 : 4);
    return static_cast<FaceMask>(faces != 0 || hn::AllFalse(d, shows) ? faces : kAllFaces);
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

FaceMask trace_boxes(const DepthTiles& tiles, const PixelRect& rect, const PixelRays& rays, const Box& outer,
                     const Box* inner) {
    const auto kernel = HWY_DYNAMIC_DISPATCH(trace_lanes);
    return kernel(tiles, rect, rays, outer, inner);
}

}  // namespace helio
#endif
