#include "engine/render/cull_kernel.h"

#include <bit>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/cull_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace helio::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kRowPadding>;
using Lanes = hn::Vec<Floats>;

bool place_lanes(const float* HWY_RESTRICT positions, const float* HWY_RESTRICT scales, std::size_t count,
                 SphereColumns& spheres) {
    const Floats d;
    Lanes least = hn::Zero(d);
    for (std::size_t row = 0; row < count; row += hn::Lanes(d)) {
        Lanes x, y, z;
        hn::LoadInterleaved3(d, positions + 3 * row, x, y, z);
        hn::Store(x, d, &spheres.x[row]);
        hn::Store(y, d, &spheres.y[row]);
        hn::Store(z, d, &spheres.z[row]);
        hn::LoadInterleaved3(d, scales + 3 * row, x, y, z);
        least = hn::Min(hn::Min(least, x), hn::Min(y, z));
        hn::Store(hn::Load(d, &spheres.radius[row]) * hn::Max(hn::Abs(x), hn::Max(hn::Abs(y), hn::Abs(z))), d,
                  &spheres.radius[row]);
    }
    return !hn::AllFalse(d, least < hn::Zero(d));
}

std::size_t test_lanes(const SphereColumns& spheres, std::size_t count, const Frustum& frustum,
                       std::uint16_t* HWY_RESTRICT rows, CoarseDepth* HWY_RESTRICT depths) {
    const Floats d;
    const hn::Rebind<std::uint16_t, Floats> row_numbers;
    std::size_t found = 0;
    for (std::size_t row = 0; row < count; row += hn::Lanes(d)) {
        const Lanes x = hn::Load(d, &spheres.x[row]);
        const Lanes y = hn::Load(d, &spheres.y[row]);
        const Lanes z = hn::Load(d, &spheres.z[row]);
        const Lanes limit = hn::Neg(hn::Load(d, &spheres.radius[row]));
        auto inside = hn::FirstN(d, count - row);
        const auto distance = [&](const Vec4& plane) HWY_ATTR {
            return (x * hn::Set(d, plane.x) + y * hn::Set(d, plane.y)) +
                   (z * hn::Set(d, plane.z) + hn::Set(d, plane.w));
        };
        for (const Vec4& plane : frustum) inside = hn::And(inside, distance(plane) >= limit);
        const Lanes depth = hn::Abs(hn::Max(distance(frustum[kNearPlane]), hn::Neg(limit)));
        hn::StoreU(hn::DemoteTo(row_numbers, hn::ShiftRight<16>(hn::BitCast(hn::RebindToSigned<Floats>(), depth))),
                   row_numbers, depths + row);
        if (hn::AllTrue(d, inside)) {
            hn::StoreU(hn::Iota(row_numbers, 0) + hn::Set(row_numbers, static_cast<std::uint16_t>(row)), row_numbers,
                       rows + found);
            found += hn::Lanes(d);
            continue;
        }
        std::uint64_t bits = 0;
        hn::StoreMaskBits(d, inside, reinterpret_cast<std::uint8_t*>(&bits));
        for (; bits != 0; bits &= bits - 1) rows[found++] = static_cast<std::uint16_t>(row + std::countr_zero(bits));
    }
    return found;
}

}  // namespace helio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace helio {

HWY_EXPORT(place_lanes);
HWY_EXPORT(test_lanes);

bool place_spheres(std::span<const Position> positions, const Scale* scales, SphereColumns& spheres) {
    const auto kernel = HWY_DYNAMIC_DISPATCH(place_lanes);
    return kernel(reinterpret_cast<const float*>(positions.data()), reinterpret_cast<const float*>(scales),
                  positions.size(), spheres);
}

std::size_t rows_in_frustum(const SphereColumns& spheres, std::size_t count, const Frustum& frustum,
                            std::array<std::uint16_t, kChunkRows>& rows, std::array<CoarseDepth, kChunkRows>& depths) {
    const auto kernel = HWY_DYNAMIC_DISPATCH(test_lanes);
    return kernel(spheres, count, frustum, rows.data(), depths.data());
}

}  // namespace helio
#endif
