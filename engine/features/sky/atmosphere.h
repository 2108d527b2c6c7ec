#pragma once

#include "engine/assets/image.h"

namespace helio {

// Air and haze around a planet, seen from just above its ground. `to_sun` has unit length. `haze` is 1 on a clear day.

/// The share of the sun's light that gets through, against what does when it is overhead.
Vec3 sun_transmittance(const Vec3& to_sun, float haze);

/// The sky under a sun whose intensity overhead is 1, without the sun itself.
Panorama draw_atmosphere(const Vec3& to_sun, float haze, const Vec3& ground_color);

}  // namespace helio
