#include "engine/core/color.h"

#include <glm/gtc/color_space.hpp>

namespace helio {

Color Color::from_linear(const Vec3& linear) {
    return {glm::convertLinearToSRGB(linear, 2.4f)};
}

Vec3 Color::linear() const {
    return glm::convertSRGBToLinear(srgb);
}

}  // namespace helio
