#include "engine/world/hierarchy.h"

#include "engine/world/registry.h"

namespace helio {
namespace {

/// What a WorldTransform was computed from. The store knows only which chunks changed; this tells which rows did.
struct ComputedFrom {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};
    bool stale = true;
};

struct LastHierarchyUpdate {
    Version moment = 0;
};

using Entities = std::vector<Entity>;

/// Runs `visit(item, found)` over the items in parallel, and joins what it finds in their order.
template <class Item, class Visit>
Entities collect(Jobs& jobs, const std::vector<Item>& items, std::size_t items_per_job, const Visit& visit) {
    std::vector<Entities> found((items.size() + items_per_job - 1) / items_per_job);
    jobs.for_each(
        found.size(),
        [&](std::size_t job) {
            const std::size_t end = std::min(items.size(), (job + 1) * items_per_job);
            for (std::size_t i = job * items_per_job; i < end; ++i) visit(items[i], found[job]);
        },
        2);
    Entities joined;
    for (const Entities& part : found) joined.insert(joined.end(), part.begin(), part.end());
    return joined;
}

Affine local_transform(const EntityStore& store, Entity entity) {
    return Affine::from(store.find<Position>(entity)->value, store.find<Rotation>(entity)->value,
                        store.find<Scale>(entity)->value);
}

Entity parent_of(const EntityStore& store, Entity entity) {
    const Family* family = store.find<Family>(entity);
    return family != nullptr ? family->parent : Entity{};
}

void join_family(EntityStore& store, Entity entity) {
    if (store.find<Family>(entity) != nullptr) return;
    store.set(entity, Family{});
    store.set(entity, WorldTransform{});
    store.set(entity, ComputedFrom{});
}

void detach(EntityStore& store, Entity child) {
    Family& family = *store.edit<Family>(child);
    if (Family* previous = store.edit<Family>(family.previous_sibling)) {
        previous->next_sibling = family.next_sibling;
    } else if (Family* parent = store.edit<Family>(family.parent)) {
        parent->first_child = family.next_sibling;
    }
    if (Family* next = store.edit<Family>(family.next_sibling)) next->previous_sibling = family.previous_sibling;
    family = {.first_child = family.first_child};
}

void find_moved(const Chunk& chunk, Entities& moved) {
    const std::span<const Position> positions = chunk.read<Position>();
    const std::span<const Rotation> rotations = chunk.read<Rotation>();
    const std::span<const Scale> scales = chunk.read<Scale>();
    const std::span<ComputedFrom> inputs = chunk.write<ComputedFrom>();
    for (std::size_t i = 0; i < chunk.size(); ++i) {
        ComputedFrom& old = inputs[i];
        if (old.stale || old.position != positions[i].value || old.rotation != rotations[i].value ||
            old.scale != scales[i].value) {
            old = {positions[i].value, rotations[i].value, scales[i].value, true};
            moved.push_back(chunk.entities()[i]);
        }
    }
}

bool has_stale_ancestor(const EntityStore& store, Entity entity) {
    for (Entity above = parent_of(store, entity); above; above = parent_of(store, above)) {
        if (store.find<ComputedFrom>(above)->stale) return true;
    }
    return false;
}

void recompute(EntityStore& store, Entity entity, Entities& children) {
    const Family& family = *store.find<Family>(entity);
    ComputedFrom& input = *store.edit<ComputedFrom>(entity);
    input.stale = false;
    const Affine local = Affine::from(input.position, input.rotation, input.scale);
    const WorldTransform* above = store.find<WorldTransform>(family.parent);
    store.edit<WorldTransform>(entity)->matrix = above != nullptr ? above->matrix * local : local;
    for (Entity child = family.first_child; child; child = store.find<Family>(child)->next_sibling)
        children.push_back(child);
}

}  // namespace

ComponentMask family_components() {
    return component_mask<Family, WorldTransform, ComputedFrom>();
}

void start_families(EntityStore& store, std::span<const Entity> entities) {
    for (const Entity entity : entities) {
        *store.edit<Family>(entity) = {};
        *store.edit<ComputedFrom>(entity) = {};
    }
}

void keep_families_whole(EntityStore& store) {
    store.on_remove(component_id<Family>(), [&store](Entity entity) {
        detach(store, entity);
        while (const Entity child = store.find<Family>(entity)->first_child) {
            detach(store, child);
            store.destroy(child);
        }
    });
}

void set_parent(EntityStore& store, Entity child, Entity parent) {
    join_family(store, child);
    detach(store, child);
    store.edit<ComputedFrom>(child)->stale = true;
    if (!parent) return;

    HELIO_ASSERT(parent != child);
    if (store.find<Family>(child)->first_child) {
        for (Entity above = parent; above; above = parent_of(store, above)) HELIO_ASSERT(above != child);
    }
    join_family(store, parent);
    Family& family = *store.edit<Family>(child);
    family.parent = parent;
    family.next_sibling = std::exchange(store.edit<Family>(parent)->first_child, child);
    if (Family* next = store.edit<Family>(family.next_sibling)) next->previous_sibling = child;
}

std::size_t update_hierarchy(World& world) {
    constexpr std::size_t kEntitiesPerJob = 512;

    EntityStore& store = world.entities;
    const Version last = std::exchange(world.resources.get<LastHierarchyUpdate>().moment, store.mark());
    std::vector<Chunk> chunks = store.chunks(Query::with<Family>());
    std::erase_if(chunks,
                  [&](const Chunk& chunk) { return !chunk.changed_after<Position, Rotation, Scale, Family>(last); });
    const Entities moved = collect(world.jobs, chunks, 1, find_moved);

    // Start from the topmost moved entities and go down a generation at a time, so that each is computed once.
    Entities generation = collect(world.jobs, moved, kEntitiesPerJob, [&](Entity entity, Entities& topmost) {
        if (!has_stale_ancestor(store, entity)) topmost.push_back(entity);
    });
    std::size_t recomputed = 0;
    while (!generation.empty()) {
        recomputed += generation.size();
        generation = collect(world.jobs, generation, kEntitiesPerJob,
                             [&](Entity entity, Entities& children) { recompute(store, entity, children); });
    }
    return recomputed;
}

Affine world_transform(const EntityStore& store, Entity entity) {
    const WorldTransform* computed = store.find<WorldTransform>(entity);
    return computed != nullptr ? computed->matrix : local_transform(store, entity);
}

Affine current_transform(const EntityStore& store, Entity entity) {
    Affine matrix = local_transform(store, entity);
    while ((entity = parent_of(store, entity))) matrix = local_transform(store, entity) * matrix;
    return matrix;
}

Affine parent_transform(const EntityStore& store, Entity entity) {
    const Entity parent = parent_of(store, entity);
    return parent ? current_transform(store, parent) : Affine();
}

Quat world_rotation(const EntityStore& store, Entity entity) {
    Quat rotation(1, 0, 0, 0);
    for (; entity; entity = parent_of(store, entity)) rotation = store.find<Rotation>(entity)->value * rotation;
    return rotation;
}

void add_hierarchy(Registry& registry) {
    registry.add_system(
        {.name = "hierarchy", .stage = Stage::end_of_update, .start = update_hierarchy, .run = update_hierarchy});
}

}  // namespace helio
