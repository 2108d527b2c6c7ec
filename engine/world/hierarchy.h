#pragma once

// Only entities with a parent or children have these components. For all others the local transform is the world
// one, so a flat scene stores and computes no matrices.

#include "engine/ecs/entity_store.h"
#include "engine/world/transform.h"

namespace helio {

class World;

struct Family {
    Entity parent;
    Entity first_child;
    Entity next_sibling;
    Entity previous_sibling;
};

/// As of the last `update_hierarchy`.
struct WorldTransform {
    Affine matrix;
};

/// What an entity in a family has, for creating it in the right table at once.
ComponentMask family_components();

/// Gives first values to entities that were created with `family_components`.
void start_families(EntityStore& store, std::span<const Entity> entities);

/// Makes destroying an entity destroy its descendants.
void keep_families_whole(EntityStore& store);

/// Both need Position, Rotation and Scale, which are kept. A null `parent` detaches. It may not be `child` or
/// below it. This is a structural change, unless both are in families already.
void set_parent(EntityStore& store, Entity child, Entity parent);

/// Recomputes the WorldTransform of each entity that moved and of all below it. Returns how many that was.
std::size_t update_hierarchy(World& world);

Affine world_transform(const EntityStore& store, Entity entity);

/// Works it out from the ancestors as they are now, so it holds in the middle of a tick too.
Affine current_transform(const EntityStore& store, Entity entity);

/// The same for its parent. Nothing is changed by it if there is none.
Affine parent_transform(const EntityStore& store, Entity entity);

/// Leaves out scales, so it is a rotation even under one that is zero, negative or uneven.
Quat world_rotation(const EntityStore& store, Entity entity);

void add_hierarchy(Registry& registry);

}  // namespace helio
