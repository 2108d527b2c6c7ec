#include "engine/world/blueprint.h"

#include "engine/world/hierarchy.h"

namespace helio {
namespace {

/// The next number for each stem. Blueprints made from one prefab share a sequence.
struct CopyNumbers {
    std::unordered_map<std::uint32_t, std::uint32_t> next;
};

void fill_components(World& world, Blueprint& blueprint, std::span<const Entity> entities) {
    const std::size_t blocks = (entities.size() + kChunkRows - 1) / kChunkRows;
    world.jobs.for_each(blocks, [&](std::size_t block) {
        const std::size_t first = block * kChunkRows;
        const std::size_t count = std::min(kChunkRows, entities.size() - first);
        for (const Blueprint::Part& part : blueprint.parts) {
            part.patch.make(world.entities.edit(entities[first], part.id), count, blueprint.copies_so_far + first);
        }
    });
    blueprint.copies_so_far += entities.size();
}

void give_names(World& world, std::uint32_t stem, bool numbered, std::span<const Entity> entities) {
    auto& names = world.resources.get<Names>();
    auto& numbers = world.resources.get<CopyNumbers>();
    for (const Entity entity : entities) {
        const Name name{stem, numbered ? numbers.next[stem]++ : Name::kOnly};
        *world.entities.edit<Name>(entity) = name;
        if (!names.give(world.entities, entity, name)) {
            throw InputError("cannot spawn '{}': an entity of that name exists", names.text(name));
        }
    }
}

/// Each parent gets its own count of copies, unless that is given. A null one stands for the world.
/// Returns the first copy.
Entity spawn_under(World& world, Blueprint& blueprint, std::span<const Entity> parents, std::optional<int> count = {}) {
    std::vector<std::size_t> counts;
    std::size_t total = 0;
    for (std::size_t i = 0; i < parents.size(); ++i)
        total += counts.emplace_back(count ? *count : blueprint.count.at(blueprint.spawns_so_far++));
    if (total == 0) return {};
    double each = 1;
    for (const Blueprint& child : blueprint.children) each += child.entity_count();
    if (static_cast<double>(world.entities.size()) + static_cast<double>(total) * each > kMostEntities) {
        throw InputError("tick {} would bring the scene above the limit of {} entities", world.tick, kMostEntities);
    }

    const std::span<const Entity> made = world.entities.create(blueprint.archetype, total);
    fill_components(world, blueprint, made);
    if (blueprint.stem) give_names(world, *blueprint.stem, blueprint.numbered, made);
    if (!blueprint.archetype.present[component_id<Family>()]) return made.front();

    start_families(world.entities, made);
    auto next = made.begin();
    for (std::size_t i = 0; i < parents.size(); ++i) {
        for (std::size_t copy = 0; copy < counts[i]; ++copy) set_parent(world.entities, *next++, parents[i]);
    }
    const std::vector<Entity> kept(made.begin(), made.end());  // making children invalidates the span
    for (Blueprint& child : blueprint.children) spawn_under(world, child, kept);
    return kept.front();
}

}  // namespace

const Patch* Blueprint::find(ComponentId id) const {
    for (const Part& part : parts) {
        if (part.id == id) return &part.patch;
    }
    return nullptr;
}

double Blueprint::entity_count() const {
    double each = 1;
    for (const Blueprint& child : children) each += child.entity_count();
    return each * count.at(0);
}

Entity spawn_one(World& world, Blueprint& blueprint) {
    const Entity no_parent;
    return spawn_under(world, blueprint, {&no_parent, 1}, 1);
}

void spawn(World& world, Blueprint& blueprint) {
    const Entity no_parent;
    spawn_under(world, blueprint, {&no_parent, 1});
}

}  // namespace helio
