#pragma once

// A script can write a new text or material in every tick. Those that nothing shows any more are freed.

#include "engine/world/registry.h"

namespace helio {

/// Whether sweeping sees all the labels and materials that a value of this component refers to.
bool is_swept(const ComponentKey& component);

void sweep_unused(World& world);

}  // namespace helio
