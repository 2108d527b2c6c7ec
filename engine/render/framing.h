#pragma once

#include "engine/world/registry.h"

namespace helio {

/// The component `framing`, which places a camera so that it sees everything.
void add_framing(Registry& registry);

}  // namespace helio
