#include "engine/world/look_at.h"

#include "engine/world/registry.h"

namespace helio {

static Type describe(Tag<LookAt>) {
    Type type = type_of<Vec3>();
    type.size = sizeof(LookAt);
    type.show = nullptr;
    return type;
}

static void aim(const Chunk& chunk) {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
        const LookAt& look = chunk.read<LookAt>()[i];
        const Vec3 direction = look.target - chunk.read<Position>()[i].value;
        if (direction == look.last_direction) continue;
        chunk.write<LookAt>()[i].last_direction = direction;
        chunk.write<Rotation>()[i].value = rotation_facing(direction);
    }
}

void add_look_at(Registry& registry) {
    const auto aim_all = [](World& world) { world.each_chunk(Query::with<LookAt, Position, Rotation>(), aim); };
    registry.add_component<LookAt>("look_at", "A point in the parent's space that -Z faces. It overrides `rotation`.");
    registry.add_system({.name = "look_at", .stage = Stage::late_update, .start = aim_all, .run = aim_all});
}

}  // namespace helio
