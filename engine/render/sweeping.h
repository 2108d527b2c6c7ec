#pragma once

// Scripts and the timeline can make a new text or material in every tick. Those that no entity has any more are freed.

#include "engine/world/registry.h"

namespace helio {

/// Whether sweeping sees the labels or materials that a value of this component refers to.
bool is_swept(const ComponentKey& component);

void add_sweeping(Registry& registry);

}  // namespace helio
