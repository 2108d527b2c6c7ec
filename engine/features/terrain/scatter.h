#pragma once

#include "engine/world/registry.h"

namespace helio {

/// The component `scatter`, which plants its entity on a terrain when it appears.
void add_scatter(Registry& registry);

}  // namespace helio
