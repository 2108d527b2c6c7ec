#pragma once

#include "engine/world/world.h"
#include "shaders/layout.h"

namespace helio {

/// The world's light as shaders read it. Throws an InputError if more than MOST_SUNS directional lights shine.
shader::LightingData extract_lighting(World& world);

}  // namespace helio
