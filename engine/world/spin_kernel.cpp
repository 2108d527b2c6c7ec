#include <numbers>

#include "engine/core/clock.h"
#include "engine/ecs/table.h"
#include "engine/world/spin.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/world/spin_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace helio::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kRowPadding>;
using Lanes = hn::Vec<Floats>;

/// The sine of an angle within a quarter turn of zero, by Taylor's series to the 11th power. Highway's own Sin
/// fuses its arithmetic on some processors and not on others.
HWY_INLINE Lanes sine(Lanes angle) {
    const Floats d;
    const Lanes square = angle * angle;
    Lanes sum = hn::Set(d, -1.0f / 39916800);
    for (const float term : {1.0f / 362880, -1.0f / 5040, 1.0f / 120, -1.0f / 6, 1.0f})
        sum = sum * square + hn::Set(d, term);
    return sum * angle;
}

void spin_lanes(const float* HWY_RESTRICT spins, float* HWY_RESTRICT rotations, std::size_t count) {
    constexpr float kPi = std::numbers::pi_v<float>;
    const Floats d;
    for (std::size_t row = 0; row < count; row += hn::Lanes(d)) {
        Lanes ax, ay, az, speed;
        hn::LoadInterleaved4(d, spins + 4 * row, ax, ay, az, speed);
        const Lanes turns = speed * hn::Set(d, 1.0f / (360 * kTicksPerSecond));
        const Lanes half_angle = (turns - hn::Round(turns)) * hn::Set(d, kPi);
        const Lanes along = sine(half_angle) / hn::Sqrt(hn::Max(ax * ax + ay * ay + az * az, hn::Set(d, 1e-30f)));
        const Lanes dx = ax * along;
        const Lanes dy = ay * along;
        const Lanes dz = az * along;
        const Lanes dw = sine(hn::Set(d, kPi / 2) - hn::Abs(half_angle));

        Lanes x, y, z, w;
        hn::LoadInterleaved4(d, rotations + 4 * row, x, y, z, w);
        // One Newton step towards unit length keeps rounding errors from piling up.
        const Lanes fix = hn::Set(d, 1.5f) - hn::Set(d, 0.5f) * ((x * x + y * y) + (z * z + w * w));
        hn::StoreInterleaved4(((w * dx + x * dw) + (y * dz - z * dy)) * fix,
                              ((w * dy + y * dw) + (z * dx - x * dz)) * fix,
                              ((w * dz + z * dw) + (x * dy - y * dx)) * fix,
                              ((w * dw - x * dx) - (y * dy + z * dz)) * fix, d, rotations + 4 * row);
    }
}

}  // namespace helio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace helio {

static_assert(sizeof(Spin) == 16 && offsetof(Quat, w) == 12);
HWY_EXPORT(spin_lanes);

void spin_rows(std::span<const Spin> spins, std::span<Rotation> rotations) {
    const auto kernel = HWY_DYNAMIC_DISPATCH(spin_lanes);
    kernel(reinterpret_cast<const float*>(spins.data()), reinterpret_cast<float*>(rotations.data()), spins.size());
}

}  // namespace helio
#endif
