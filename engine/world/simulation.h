#pragma once

#include "engine/world/scene.h"

namespace helio {

/// A scene in play. It needs no graphics driver, and its state after a tick depends on neither threads nor clocks.
class Simulation {
public:
    /// Makes the entities and starts the systems. A copy of the registry becomes a resource of the world.
    Simulation(Scene scene, const Registry& registry, int threads);

    World& world() { return world_; }

    /// Advances by 1/60 s.
    void tick(Profiler& profiler) { schedule_.tick(profiler); }

    /// Covers every field of every entity's registered components, and not where the entities lie in memory.
    Hash state_hash();

private:
    World world_;
    Schedule schedule_;
};

/// Transforms, cameras, the timeline and the built-in behaviours.
void add_world(Registry& registry);

}  // namespace helio
