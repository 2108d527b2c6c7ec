#include "engine/world/behaviour.h"

#include "engine/app/replay.h"
#include "tests/support/play.h"

namespace helio {
namespace {

TEST(Behaviours, MoveOrbitFollowAndExpire) {
    Play play(R"(
entities:
  - {name: puck, move: {velocity: [2, 1, 0], within: [1, 0, 0]}}
  - {name: moon, position: [3, 0, 0], orbit: {center: [1, 0, 0], speed: 90}}
  - {name: shadow, follow: {target: moon, offset: [0, -1, 0]}}
  - {name: spark, lifetime: 1s})");
    EXPECT_TRUE(play.run(59).world().find("spark"));
    EXPECT_FALSE(play.run(1).world().find("spark"));
    EXPECT_NEAR(play.get<Position>("puck").value.x, 0, 0.07);
    EXPECT_THAT(play.get<Position>("moon").value, IsNear(1, 0, -2));
    EXPECT_THAT(play.get<Position>("shadow").value, IsNear(1, -1, -2));
}

struct Counter {
    int updates = 0;
    int seen_by_then = 0;

    void update(Self /*self*/) { ++updates; }
    void late_update(World& world, Entity /*entity*/) { seen_by_then = ++world.resources.get<int>(); }
};

Type describe(Tag<Counter>) {
    return record<Counter>("counter", field("updates", &Counter::updates, "So far."));
}

TEST(Behaviours, AProgramsOwnBecomeKeysThatScriptsSeeToo) {
    Registry registry = standard_registry();
    add_behaviour<Counter>(registry, "counter", "Counts.");
    const char* const scene =
        "entities: [{name: a, count: 20000, counter: {updates: 5}}, {script: \"function on_start() "
        "find('a[9]').counter.updates = 100 end\"}]";
    Simulation simulation(load_scene({.text = scene}, registry), registry, 4);
    Profiler profiler;
    simulation.tick(profiler);
    World& world = simulation.world();
    EXPECT_EQ(world.entities.find<Counter>(world.find("a[9]"))->updates, 101);
    EXPECT_EQ(world.entities.find<Counter>(world.find("a[19999]"))->updates, 6);
    EXPECT_EQ(world.entities.find<Counter>(world.find("a[19999]"))->seen_by_then, 20000);
}

TEST(InputQueue, ATapBetweenTwoTicksLastsForOne) {
    using testing::ElementsAre;
    using testing::Pair;
    InputQueue queue;
    queue.add({.changes = {{"w", 1}, {"pad_left_x", 0.2f}, {"w", 0}, {"pad_left_x", 0.7f}}});
    EXPECT_THAT(queue.take(), ElementsAre(Pair("pad_left_x", 0.7f), Pair("w", 1)));
    EXPECT_THAT(queue.take(), ElementsAre(Pair("w", 0)));
}

}  // namespace
}  // namespace helio
