#include "engine/world/timeline.h"

namespace helio {

static void run_due_actions(World& world) {
    auto& easing = world.resources.get<Easing>();
    easing.advance(world);
    for (const Action& action : world.resources.get<Timeline>().actions) {
        if (!action.due(world.tick)) continue;
        easing.pace = action.pace;
        for (const Change& step : action.steps) step(world);
    }
    easing.pace = {};
}

void add_timeline(Registry& registry) {
    registry.add_system({.name = "timeline", .start = run_due_actions, .run = run_due_actions});
}

}  // namespace helio
