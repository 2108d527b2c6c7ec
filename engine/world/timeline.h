#pragma once

#include <limits>
#include <vector>

#include "engine/world/registry.h"

namespace helio {

/// One entry of the timeline. Times are ticks, and tick 0 is the end of loading.
struct Action {
    std::int64_t first = 0;
    std::int64_t period = 0;  ///< 0 for once.
    std::int64_t last = std::numeric_limits<std::int64_t>::max();
    Pace pace;
    std::vector<Change> steps;

    bool due(std::int64_t tick) const {
        return period == 0 ? tick == first : tick >= first && tick <= last && (tick - first) % period == 0;
    }
};

/// The resource that holds the scene's actions. Those due at one tick run in file order, before any other system.
struct Timeline {
    std::vector<Action> actions;
    std::string phase;  ///< Empty until the first `phase` action.
};

void add_timeline(Registry& registry);

}  // namespace helio
