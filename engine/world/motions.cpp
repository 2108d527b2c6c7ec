#include "engine/world/motions.h"

#include "engine/world/behaviour.h"
#include "engine/world/hierarchy.h"
#include "engine/world/label.h"

namespace helio {
namespace {

struct Move {
    Vec3 velocity{0};
    Vec3 within{0};
    bool local = false;
};

Type describe(Tag<Move>) {
    return record<Move>("move", field("velocity", &Move::velocity, "Metres a second."),
                        field("local", &Move::local, "Along the entity's own axes."),
                        field("within", &Move::within,
                              "It turns back this far from its parent's origin, along each axis that is not 0.")
                            .at_least(0))
        .with_shorthand("velocity");
}

/// A loop over whole columns, since crowds use it.
void move_rows(const Chunk& chunk) {
    const std::span<Move> moves = chunk.write<Move>();
    const std::span<Position> positions = chunk.write<Position>();
    const std::span<const Rotation> rotations = chunk.read<Rotation>();
    for (std::size_t row = 0; row < chunk.size(); ++row) {
        Move& move = moves[row];
        Vec3 velocity = move.local ? rotations[row].value * move.velocity : move.velocity;
        const Vec3 position = positions[row].value += velocity * kTickSeconds;
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(position[axis]) <= move.within[axis] || move.within[axis] == 0 ||
                position[axis] * velocity[axis] <= 0)
                continue;
            velocity[axis] = -velocity[axis];
            move.velocity = move.local ? glm::conjugate(rotations[row].value) * velocity : velocity;
        }
    }
}

struct Orbit {
    Vec3 center{0};
    Vec3 axis{0, 1, 0};
    float speed = 45;

    void update(Self self) const {
        if (axis == Vec3(0)) return;
        Vec3& position = self.position();
        position = glm::dvec3(center) +
                   glm::angleAxis(glm::radians(double{speed}) / kTicksPerSecond, glm::normalize(glm::dvec3(axis))) *
                       (glm::dvec3(position) - glm::dvec3(center));
    }
};

Type describe(Tag<Orbit>) {
    return record<Orbit>(
               "orbit",
               field("center", &Orbit::center,
                     "What it circles, in its parent's space. `position` is where it starts."),
               field("axis", &Orbit::axis, "What it circles about."),
               field("speed", &Orbit::speed, "Degrees a second, anticlockwise when seen from the axis's tip."))
        .with_shorthand("speed");
}

struct Follow {
    Label target;
    Vec3 offset{0};
    Duration lag;

    void late_update(World& world, Entity entity) const {
        const Entity leader = world.find(world.resources.get<Labels>()[target]);
        if (!leader) return;
        const Vec3 goal = glm::inverse(parent_transform(world.entities, entity).matrix()) *
                          Vec4(current_transform(world.entities, leader).translation() + offset, 1);
        Vec3& position = world.entities.edit<Position>(entity)->value;
        position = lag.seconds > 0 ? glm::mix(goal, position, static_cast<float>(std::exp(-kTickSeconds / lag.seconds)))
                                   : goal;
    }
};

Type describe(Tag<Follow>) {
    Type type = record<Follow>("follow", field("target", &Follow::target, "The entity to keep up with."),
                               field("offset", &Follow::offset, "From it, along the world's axes."),
                               field("lag", &Follow::lag, "The time in which it closes most of the gap."));
    type.read = [](Reader& reader, const Node& node, void* value, const Range&) {
        reader.read_fields(type_of<Follow>(), node, value);
        expect_entity(reader, static_cast<Follow*>(value)->target, place_of(node, "target"));
    };
    return type.with_shorthand("target");
}

struct Lifetime {
    Duration left{1};

    void update(Self self) {
        left.seconds -= 1.0 / kTicksPerSecond;
        if (left.ticks() <= 0) self.commands.destroy(self.entity());
    }
};

Type describe(Tag<Lifetime>) {
    return written_as(&Lifetime::left);
}

}  // namespace

void add_motions(Registry& registry) {
    registry.add_component<Move>("move", "Moves the entity steadily.");
    registry.add_system({.name = "move", .run = [](World& world) {
                             world.each_chunk(Query::with<Move, Position, Rotation>(), move_rows);
                         }});
    add_behaviour<Orbit>(registry, "orbit", "Moves the entity in a circle.");
    add_behaviour<Follow>(registry, "follow", "Keeps the entity near another.");
    add_behaviour<Lifetime>(registry, "lifetime", "Destroys the entity after this long.");
}

}  // namespace helio
