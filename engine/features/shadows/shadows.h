#pragma once

#include "engine/world/registry.h"

namespace helio {

/// Shadow maps for the lights that ask for them.
void add_shadows(Registry& registry);

}  // namespace helio
