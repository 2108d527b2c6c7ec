#pragma once

#include "engine/world/registry.h"
#include "engine/world/transform.h"

namespace helio {

/// What a behaviour's `update` may touch. Updates run in parallel, so it is its own entity alone.
class Self {
public:
    Self(const Chunk& chunk, std::size_t row, Commands& queue) : commands(queue), chunk_(chunk), row_(row) {}

    /// For anything else. They are applied at the end of the stage, in an order that threads don't change.
    Commands& commands;

    Entity entity() const { return chunk_.entities()[row_]; }

    /// The entity must have an enabled T.
    template <class T>
    T& get() const {
        return chunk_.write<T>()[row_];
    }

    Vec3& position() const { return get<Position>().value; }
    Quat& rotation() const { return get<Rotation>().value; }
    Vec3& scale() const { return get<Scale>().value; }

private:
    const Chunk& chunk_;
    std::size_t row_;
};

/// The entities that have an enabled T. They may be changed in any way while the result is walked.
template <class T>
std::vector<Entity> entities_with(World& world) {
    std::vector<Entity> all;
    for (const Chunk& chunk : world.entities.chunks(Query::with<T>()))
        all.insert(all.end(), chunk.entities().begin(), chunk.entities().end());
    return all;
}

/// Makes T a key of entities, with the fields that its `describe` declares, and calls those of these that it has:
///
///     void update(Self self);                         // in parallel
///     void late_update(World& world, Entity entity);  // one after the other
///
/// A `late_update` queues structural changes in `world.commands`.
template <class T>
void add_behaviour(Registry& registry, std::string_view key, std::string_view meaning) {
    registry.add_component<T>(key, meaning);
    if constexpr (requires { &T::update; }) {
        registry.add_system({.name = key, .run = [](World& world) {
                                 world.each_chunk(Query::with<T, Position, Rotation, Scale>(),
                                                  [](const Chunk& chunk, Commands& commands) {
                                                      const std::span<T> behaviours = chunk.write<T>();
                                                      for (std::size_t row = 0; row < chunk.size(); ++row)
                                                          behaviours[row].update(Self(chunk, row, commands));
                                                  });
                             }});
    }
    if constexpr (requires { &T::late_update; }) {
        registry.add_system({.name = key, .stage = Stage::late_update, .run = [](World& world) {
                                 const EntityStore::Freeze freeze(world.entities);
                                 for (const Entity entity : entities_with<T>(world))
                                     world.entities.edit<T>(entity)->late_update(world, entity);
                             }});
    }
}

}  // namespace helio
