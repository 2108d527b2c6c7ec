#pragma once

#include <cstdint>

#include "engine/core/math.h"

namespace helio {

/// Perlin's gradient noise (2002) in octaves, each twice as fine and half as strong as the last. It lies within -1
/// and 1, and its largest features are one unit across. With a `period` it repeats after that many units.
float fractal_noise(Vec2 point, int octaves, std::uint64_t seed, int period = 0);

}  // namespace helio
