#pragma once

#include "engine/features/physics/bullet.h"
#include "engine/world/contacts.h"

namespace helio {

/// Turns Bullet's contact points into the moments when two entities begin and cease to touch.
class Touches {
public:
    /// After each step of a tick.
    void gather(btDispatcher& dispatcher);

    /// Ends the tick. The order depends only on the entities' handles.
    Collisions changes();

private:
    std::vector<Collision> before_;  // sorted
    std::vector<Collision> now_;
};

}  // namespace helio
