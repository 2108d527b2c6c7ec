#pragma once

#include "engine/core/color.h"

namespace helio {

class Registry;

enum class LightType { directional };

struct Light {
    LightType type = LightType::directional;
    Color color = Color::gray(1);
    float intensity = 1;
    Vec3 direction{0, 0, -1};
    bool shadows = true;
};

void add_lights(Registry& registry);

}  // namespace helio
