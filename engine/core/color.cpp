#include "engine/core/color.h"

#include <glm/gtc/color_space.hpp>

namespace helio {

Vec3 Color::linear() const {
    return glm::convertSRGBToLinear(srgb);
}

}  // namespace helio
