#pragma once

// An entity's place relative to its parent, or to the world if it has none. These are three components so that a
// system streams through only the one it changes.

#include "engine/core/math.h"

namespace helio {

struct Position {
    Vec3 value{0};
};

struct Rotation {
    Quat value{1, 0, 0, 0};
};

struct Scale {
    Vec3 value{1};
};

class Registry;

/// The keys `position`, `rotation` and `scale`, which every entity from a scene file has.
void add_transforms(Registry& registry);

}  // namespace helio
