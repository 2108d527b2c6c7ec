// The player with one more system, which wastes as much time as `--set planted.steps=N` says and changes nothing.
// It gives `player ab` a real slowdown with a known cause.

#include "engine/app/features.h"
#include "engine/core/random.h"
#include "player/player.h"

namespace helio {

struct Planted {
    int steps = 0;
    std::uint64_t result = 0;
};

static Type describe(Tag<Planted>) {
    return record<Planted>("planted",
                           field("steps", &Planted::steps, "Random numbers to draw in each tick.").at_least(0));
}

static void waste_time(World& world) {
    auto& planted = world.resources.get<Planted>();
    for (int i = 0; i < planted.steps; ++i) planted.result = Random(planted.result).next();
}

}  // namespace helio

int main(int argc, char** argv) {
    helio::Registry registry = helio::standard_registry();
    registry.add_unmeasured_setting<helio::Planted>("planted", "Wasted work.");
    registry.add_system({.name = "planted", .run = helio::waste_time});
    return helio::run_player(argc, argv, registry);
}
