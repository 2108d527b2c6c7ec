#pragma once

#include "engine/world/registry.h"

namespace helio {

/// The behaviours `move`, `orbit`, `follow` and `lifetime`.
void add_motions(Registry& registry);

}  // namespace helio
