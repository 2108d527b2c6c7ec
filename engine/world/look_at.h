#pragma once

#include "engine/world/transform.h"

namespace helio {

/// Points an entity's -Z at a place in its parent's space: at the start, and whenever either of them moves.
struct LookAt {
    Vec3 target{0};
    Vec3 last_direction{0};  ///< While this holds, the rotation is left to others, such as Spin.
};

void add_look_at(Registry& registry);

}  // namespace helio
