#pragma once

#include <vector>

#include "engine/assets/geometry.h"
#include "engine/core/color.h"

namespace helio {

class Registry;
class World;

enum class LightType { directional, point, spot };

/// A boolean that may be left to a default which depends on other fields.
enum class Toggle { automatic, off, on };

struct Light {
    LightType type = LightType::directional;
    Color color = Color::gray(1);
    float intensity = 1;
    Vec3 direction{0, 0, -1};
    float range = 0;
    float angle = 60;
    float softness = 0.3f;
    Toggle shadows = Toggle::automatic;

    bool is_sun() const { return type == LightType::directional; }
    bool casts_shadows() const { return shadows == Toggle::automatic ? is_sun() : shadows == Toggle::on; }
};

/// A light in the world's space.
struct PlacedLight {
    Light light;  ///< With its range worked out, and its direction turned and of unit length.
    Vec3 position{0};
    Vec3 color{0};    ///< Linear, with the intensity.
    int shadow = -1;  ///< Set by whatever draws its shadows.

    /// Holds all that a point or spot light reaches.
    Sphere reach() const;
};

struct Lights {
    std::vector<PlacedLight> suns;
    std::vector<PlacedLight> lamps;  ///< Point and spot lights that shine.
};

/// Throws an InputError if there are more than MOST_SUNS directional lights.
Lights extract_lights(World& world);

void add_lights(Registry& registry);

}  // namespace helio
