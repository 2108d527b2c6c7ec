#include "engine/world/simulation.h"

#include <atomic>

#include "engine/world/camera.h"
#include "engine/world/events.h"
#include "engine/world/hierarchy.h"
#include "engine/world/inputs.h"
#include "engine/world/look_at.h"
#include "engine/world/motions.h"
#include "engine/world/spin.h"
#include "engine/world/timeline.h"

namespace helio {

static World& populated(World& world, std::vector<Blueprint>& entities, const Registry& registry) {
    world.resources.get<Registry>() = registry;
    for (Blueprint& blueprint : entities) spawn(world, blueprint);
    return world;
}

Simulation::Simulation(Scene scene, const Registry& registry, int threads)
    : world_(threads, std::move(scene.resources)),
      schedule_(populated(world_, scene.entities, registry), registry.systems()) {}

Hash Simulation::state_hash() {
    const std::vector<ComponentKey>& components = world_.resources.get<Registry>().components();
    std::atomic<std::uint64_t> sum = 0;
    world_.each_chunk({}, [&](const Chunk& chunk) {
        std::vector<Hash> rows(chunk.size());
        for (const ComponentKey& component : components) {
            if (!chunk.archetype().present[component.id]) continue;
            const std::uint64_t kind = Hash().add(component.key).add(chunk.archetype().disabled[component.id]).value();
            const std::byte* column = world_.entities.find(chunk.entities().front(), component.id);
            for (std::size_t i = 0; i < rows.size(); ++i)
                component.type->hash(column + i * component.type->size, rows[i].add(kind));
        }
        for (const Hash& row : rows) sum += row.value();
    });
    return Hash().add(sum.load());
}

void add_world(Registry& registry) {
    add_timeline(registry);
    add_inputs(registry);
    add_events(registry);
    add_transforms(registry);
    add_motions(registry);
    add_look_at(registry);
    add_cameras(registry);
    add_spin(registry);
    add_hierarchy(registry);
}

}  // namespace helio
