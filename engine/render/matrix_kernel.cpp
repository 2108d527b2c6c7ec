#include "engine/render/matrix_kernel.h"

#include <algorithm>

#include "engine/ecs/table.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/matrix_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace helio::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kRowPadding>;
using Lanes = hn::Vec<Floats>;

HWY_INLINE void compose_one_vector(const Position* positions, const Rotation* rotations, const Scale* scales,
                                   Vec4* row0, Vec4* row1, Vec4* row2) {
    const Floats d;
    Lanes px, py, pz, sx, sy, sz, x, y, z, w;
    hn::LoadInterleaved3(d, &positions->value.x, px, py, pz);
    hn::LoadInterleaved3(d, &scales->value.x, sx, sy, sz);
    hn::LoadInterleaved4(d, &rotations->value.x, x, y, z, w);
    const Lanes one = hn::Set(d, 1.0f);
    const Lanes x2 = x + x;
    const Lanes y2 = y + y;
    const Lanes z2 = z + z;
    hn::StoreInterleaved4((one - (y * y2 + z * z2)) * sx, (x * y2 - w * z2) * sy, (x * z2 + w * y2) * sz, px, d,
                          &row0->x);
    hn::StoreInterleaved4((x * y2 + w * z2) * sx, (one - (x * x2 + z * z2)) * sy, (y * z2 - w * x2) * sz, py, d,
                          &row1->x);
    hn::StoreInterleaved4((x * z2 - w * y2) * sx, (y * z2 + w * x2) * sy, (one - (x * x2 + y * y2)) * sz, pz, d,
                          &row2->x);
}

void compose_lanes(const Position* positions, const Rotation* rotations, const Scale* scales, std::size_t count,
                   std::array<Vec4*, 3> rows) {
    const std::size_t lanes = hn::Lanes(Floats());
    std::size_t i = 0;
    for (; i + lanes <= count; i += lanes)
        compose_one_vector(positions + i, rotations + i, scales + i, rows[0] + i, rows[1] + i, rows[2] + i);
    if (i == count) return;

    // What follows the output belongs to another thread.
    std::array<std::array<Vec4, kRowPadding>, 3> tail;
    compose_one_vector(positions + i, rotations + i, scales + i, tail[0].data(), tail[1].data(), tail[2].data());
    for (std::size_t row = 0; row < 3; ++row) std::copy_n(tail[row].begin(), count - i, rows[row] + i);
}

}  // namespace helio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace helio {

HWY_EXPORT(compose_lanes);

void compose_matrices(const Position* positions, const Rotation* rotations, const Scale* scales, std::size_t count,
                      const std::array<Vec4*, 3>& rows) {
    HWY_DYNAMIC_DISPATCH(compose_lanes)(positions, rotations, scales, count, rows);
}

}  // namespace helio
#endif
