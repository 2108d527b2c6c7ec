#pragma once

#include "engine/world/registry.h"

namespace helio {

/// Everything that the engine brings. A program adds its own components and systems to the result.
Registry standard_registry();

}  // namespace helio
