#include "engine/core/files.h"
#include "engine/render/light.h"
#include "engine/world/camera.h"
#include "engine/world/hierarchy.h"
#include "engine/world/spin.h"
#include "engine/world/timeline.h"
#include "tests/support/play.h"

namespace helio {
namespace {

Vec3 place_of(Play& play, std::string_view name) {
    return world_transform(play.world().entities, play.world().find(name)).translation();
}

TEST(Simulation, TheStateDependsOnTheSeedAndNotOnThreads) {
    const std::string scene = read_file(SOURCE_DIR "/scenes/stress.yaml");
    const auto hash = [&](int threads, const char* seed) {
        return Play(scene, {seed}, threads).run(20).state_hash().value();
    };
    EXPECT_EQ(hash(1, "seed=1"), hash(2, "seed=1"));
    EXPECT_EQ(hash(1, "seed=1"), hash(8, "seed=1"));
    EXPECT_NE(hash(1, "seed=1"), hash(1, "seed=2"));
}

TEST(Simulation, SpinTurnsByItsSpeedAndStaysARotation) {
    Play play("entities: [{name: a, spin: {axis: [0, 3, 0], speed: 90}}]");
    EXPECT_THAT(play.run(60).get<Rotation>("a").value * Vec3(1, 0, 0), IsNear(0, 0, -1));
    EXPECT_NEAR(glm::length(play.run(100'000).get<Rotation>("a").value), 1, 1e-6);
}

TEST(Simulation, RotationRollsThenPitchesThenYaws) {
    Play play("entities: [{name: a, rotation: [90, 90, 90]}]");
    EXPECT_THAT(play.get<Rotation>("a").value * Vec3(1, 0, 0), IsNear(1, 0, 0));
    EXPECT_THAT(play.get<Rotation>("a").value * Vec3(0, 0, -1), IsNear(0, 1, 0));
}

TEST(Timeline, EveryFirstFiresAfterOnePeriodAndDestroysBeforeItSpawns) {
    Play play(
        "timeline: [{every: 100ms, until: 300ms, spawn: {tags: a, spin: 1, count: 5}, destroy: {tag: a, count: 3}}]");
    EXPECT_EQ(play.run(5).count<Spin>(), 0);
    EXPECT_EQ(play.run(1).count<Spin>(), 5);
    EXPECT_EQ(play.run(6).count<Spin>(), 7);
    EXPECT_EQ(play.run(60).count<Spin>(), 9);
}

TEST(Timeline, SetsSwitchesAndCuts) {
    Play play(R"(
entities: [{name: sun, light: {color: red}}, {name: top, spin: 90}, {name: other, camera: {fov: 20}}]
timeline:
  - {at: 1s, set: {entities.sun.light.intensity: 3}, disable: {entity: top, component: spin}, phase: dusk, camera: other}
  - {at: 2s, enable: {entity: top, component: spin}, remove: {entity: sun, component: light}})");
    EXPECT_EQ(play.run(59).get<Light>("sun").intensity, 1);
    const Quat stopped = play.get<Rotation>("top").value;
    EXPECT_EQ(play.run(30).get<Light>("sun").intensity, 3);
    EXPECT_THAT(play.get<Light>("sun").color.srgb, IsNear(1, 0, 0));
    EXPECT_EQ(play.get<Rotation>("top").value, stopped);
    EXPECT_EQ(play.world().resources.get<Timeline>().phase, "dusk");
    EXPECT_EQ(active_camera(play.world()), play.world().find("other"));
    EXPECT_NE(play.run(31).get<Rotation>("top").value, stopped);
    EXPECT_EQ(play.count<Light>(), 0);
}

const char* const kFamilies = R"(
entities:
  - {name: sun, position: [10, 0, 0], scale: 2, children: [{name: planet, position: [1, 0, 0], children: [{name: moon, position: [0, 1, 0]}]}]}
  - {count: 100, children: [{count: 10}]})";

TEST(Hierarchy, RecomputesOnlyWhatMovedAndWhatIsBelowIt) {
    Play play(kFamilies);
    World& world = play.world();
    EXPECT_THAT(place_of(play, "moon"), IsNear(12, 2, 0));
    EXPECT_EQ(update_hierarchy(world), 0);
    world.entities.edit<Position>(world.find("planet"))->value.x = 2;
    EXPECT_EQ(update_hierarchy(world), 2);
    EXPECT_THAT(place_of(play, "moon"), IsNear(14, 2, 0));
}

TEST(Hierarchy, ChildrenEndWithTheirParentUnlessTheyLeftIt) {
    Play play(kFamilies);
    World& world = play.world();
    set_parent(world.entities, world.find("moon"), {});
    world.entities.destroy(world.find("sun"));
    EXPECT_FALSE(world.find("planet"));
    EXPECT_THAT(place_of(play.run(1), "moon"), IsNear(0, 1, 0));
}

TEST(Schedule, RunsByStageAndStopsInReverseEvenAfterAFailedStart) {
    std::string events;
    const auto system = [&](const char* name, Stage stage) {
        const auto note = [&events, name](const char* event) {
            return [&events, name, event](World&) { events += fmt::format("{}{} ", event, name); };
        };
        return System{name, stage, note("+"), note(""), note("-")};
    };
    World world(1);
    Profiler profiler;
    Schedule(world, {system("c", Stage::end_of_update), system("b", Stage::late_update), system("a", Stage::update)})
        .tick(profiler);
    EXPECT_EQ(std::exchange(events, ""), "+a +b +c a b c -c -b -a ");

    System broken = system("x", Stage::late_update);
    broken.start = [](World&) { throw InputError("no"); };
    EXPECT_THROW(Schedule(world, {system("a", Stage::update), system("b", Stage::update), broken,
                                  system("c", Stage::late_update)}),
                 InputError);
    EXPECT_EQ(events, "+a +b -b -a ");
}

}  // namespace
}  // namespace helio
