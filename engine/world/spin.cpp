#include "engine/world/spin.h"

#include "engine/world/registry.h"

namespace helio {

static std::optional<Conflict> check_spin(const Spin& spin) {
    if (spin.axis != Vec3(0)) return std::nullopt;
    return Conflict{"axis", "the axis needs a direction; [0, 0, 0] has none"};
}

static Type describe(Tag<Spin>) {
    return checked(record<Spin>(
                       "spin", field("axis", &Spin::axis, "The entity's own axis that it turns about."),
                       field("speed", &Spin::speed, "Degrees a second, anticlockwise when seen from the axis's tip.")
                           .between(-1e6, 1e6)),
                   check_spin)
        .with_shorthand("speed");
}

void add_spin(Registry& registry) {
    registry.add_component<Spin>("spin", "Turns the entity steadily.");
    registry.add_system({.name = "spin", .run = [](World& world) {
                             world.each_chunk(Query::with<Spin, Rotation>(), [](const Chunk& chunk) {
                                 spin_rows(chunk.read<Spin>(), chunk.write<Rotation>());
                             });
                         }});
}

}  // namespace helio
