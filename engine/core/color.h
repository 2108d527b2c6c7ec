#pragma once

#include "engine/core/math.h"

namespace helio {

/// An sRGB colour, as people write it. Channels run from 0 to 1.
struct Color {
    Vec3 srgb{0};

    static Color gray(float level) { return {Vec3(level)}; }

    static Color from_linear(const Vec3& linear);
    Vec3 linear() const;
};

/// An amount of light, or a factor on one, in linear units. It may exceed 1.
struct LinearColor {
    Vec3 rgb{0};

    static LinearColor gray(float level) { return {Vec3(level)}; }
};

}  // namespace helio
