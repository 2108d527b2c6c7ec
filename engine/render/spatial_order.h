#pragma once

#include "engine/world/registry.h"

namespace helio {

/// At the start, puts each large crowd of drawn entities in an order that keeps neighbours together. A chunk then
/// covers a small space, and one that stands still out of view is passed over whole.
void add_spatial_order(Registry& registry);

}  // namespace helio
