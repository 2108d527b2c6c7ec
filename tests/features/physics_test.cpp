#include <fmt/core.h>

#include "engine/core/random.h"
#include "engine/features/physics/collider.h"
#include "engine/world/contacts.h"
#include "engine/world/height_field.h"
#include "engine/world/transform.h"
#include "tests/support/play.h"
#include "tests/support/properties.h"

namespace helio {
namespace {

std::optional<Hit> cast(Play& play, const Ray& ray) {
    return play.world().resources.get<ColliderQueries>().cast(play.world(), ray);
}

TEST(Physics, ABallFallsBouncesAndRestsOnEveryKindOfFloor) {
    for (const char* floor :
         {"collider: plane", "collider: box, position: [0, -1, 0], scale: 2", "collider: quad, rotation: [-90, 0, 0]",
          "collider: triangle, rotation: [-90, 0, 0], scale: 9",
          "collider: mesh, mesh: cube, position: [0.3, -2, 0], scale: 4",
          "collider: terrain, terrain: {noise: {samples: 9}, height: 0}, position: [3, 0, 1]"}) {
        Play play(fmt::format(
            "entities: [{{{}}}, {{name: ball, position: [0, 5.5, 0], collider: sphere, body: {{bounce: 0.5}}}}]",
            floor));
        EXPECT_NEAR(play.run(30).get<Position>("ball").value.y, 5.5 - 9.81 / 8, 0.05) << floor;
        play.run(35);
        float highest = 0;
        for (int tick = 0; tick < 60; ++tick) highest = std::max(highest, play.run(1).get<Position>("ball").value.y);
        EXPECT_NEAR(highest, 0.5 + 5 * 0.25, 0.2) << floor;
        EXPECT_NEAR(play.run(300).get<Position>("ball").value.y, 0.5, 0.02) << floor;
    }
}

TEST(Physics, WhatRestsOnSomethingFallsWhenThatGoes) {
    Play play(
        "entities: [{name: shelf, collider: box}, {name: jar, position: [0, 1, 0], collider: box, body: "
        "{}}]\ntimeline: [{at: 6s, destroy: {entity: shelf}}]");
    EXPECT_NEAR(play.run(359).get<Position>("jar").value.y, 1, 0.01);
    EXPECT_LT(play.run(61).get<Position>("jar").value.y, -3);
}

TEST(Physics, ATriggerReportsEntryAndExitAndMasksDecideWhoMeets) {
    Play play(R"(
entities:
  - {name: gate, collider: {trigger: true, mask: 2}}
  - {name: seen, position: [-3, 0, 0], move: [1, 0, 0], collider: {shape: sphere, layers: 2, mask: 1}}
  - {name: unseen, position: [-3, 0, 0], move: [1, 0, 0], collider: {shape: sphere, layers: 3}})");
    std::vector<std::pair<int, Collision>> all;
    for (int tick = 1; tick < 360; ++tick) {
        for (const Collision& collision : play.run(1).world().resources.get<Collisions>())
            all.emplace_back(tick, collision);
    }
    ASSERT_EQ(all.size(), 2);
    EXPECT_NEAR(all[0].first, 120, 1);
    EXPECT_NEAR(all[1].first, 240, 2);
    EXPECT_TRUE(all[0].second.entered && !all[1].second.entered && all[0].second.first == play.world().find("gate"));
    EXPECT_THAT(all[0].second.normal, IsNear(1, 0, 0));
    EXPECT_NEAR(all[0].second.point.x, -0.5, 0.02);
}

TEST(Physics, FlatBodiesKeepToTheirPlaneAndThreadsChangeNothing) {
    const std::string scene = R"(
entities:
  - {collider: plane, rotation: [20, 0, 0]}
  - {name: coins, count: 60, collider: circle, body: {}, position: {random: {min: [-3, 1, 0], max: [3, 9, 0]}}}
  - {name: tiles, count: 60, collider: rectangle, body: {}, position: {random: {min: [-3, 1, 0], max: [3, 9, 0]}}})";
    Play play(scene);
    EXPECT_EQ(play.run(120).state_hash().value(), Play(scene, {}, 8).run(120).state_hash().value());
    for (const char* name : {"coins[7]", "tiles[7]"}) EXPECT_NEAR(play.get<Position>(name).value.z, 0, 1e-4);
}

/// A ray that is aimed at a known point of a surface, from outside, must hit there.
RC_GTEST_PROP(Physics, ARayHitsThePointThatItIsAimedAt, (std::uint64_t seed)) {
    Random random(seed);
    const auto between = [&](double low, double high) {
        return static_cast<float>(low + (high - low) * random.unit());
    };
    const auto any_way = [&] { return glm::normalize(Vec3{between(-1, 1), between(-1, 1), between(-1, 1)}); };
    const Vec3 way = any_way();
    const Vec3 around = glm::normalize(Vec3(way.x, 0, way.z));
    const Vec3 face(between(-0.2, 0.2), between(-0.4, 0), 0);
    const std::vector<std::tuple<const char*, Vec3, Vec3, float>> surfaces{
        {"sphere", way / 2.0f, way, 1e-3},
        {"box", face + Vec3(0, 0, 0.5), {0, 0, 1}, 1e-3},
        {"capsule", around / 2.0f + Vec3(0, face.y, 0), around, 0.03},
        {"plane", around * 9.0f, {0, 1, 0}, 1e-3},
        {"quad", face, {0, 0, -1}, 3e-3},
        {"triangle", face, {0, 0, 1}, 0.03},
        {"mesh", face + Vec3(0, 0, 0.5), {0, 0, 1}, 1e-3}};
    for (const auto& [shape, point, normal, tolerance] : surfaces) {
        const Vec3 degrees = any_way() * 180.0f;
        const float scale = between(0.5, 5);
        Play play(fmt::format(
            "entities: [{{mesh: cube, collider: {}, position: [3, -2, 7], rotation: [{}, {}, {}], scale: {}}}]", shape,
            degrees.x, degrees.y, degrees.z, scale));
        const Quat rotation = rotation_from_degrees(degrees);
        const Vec3 target = Vec3(3, -2, 7) + rotation * point * scale;
        const Vec3 outward = glm::normalize(rotation * normal + any_way() * 0.7f);
        const float distance = between(1, 50);
        const std::optional<Hit> hit = cast(play, {target + outward * distance, -outward * 3.0f});
        RC_LOG() << shape << "\n";
        RC_ASSERT(hit.has_value());
        RC_ASSERT(std::abs(hit->distance - distance) < tolerance);
        RC_ASSERT(glm::distance(hit->point, target) < tolerance);
        RC_ASSERT(glm::dot(hit->normal, rotation * normal) > 1 - tolerance);
        RC_ASSERT(!cast(play, {target + outward * distance, -outward, distance - 0.1f}));
        RC_ASSERT(!cast(play, {target + outward * distance, outward}));
    }
}

TEST(Physics, ATerrainColliderIsTheGroundThatIsDrawn) {
    Play play(
        "entities: [{name: land, collider: terrain, position: [5, 1, 0], terrain: {noise: {samples: 17}, size: [40, "
        "60], height: {min: 2, max: 20}}}]");
    const Ground ground = *Ground::of(play.world(), play.world().find("land"));
    for (int i = 0; i < 30; ++i) {
        const Vec3 above(i * 1.13 - 12, 50, i * 1.71 - 25);
        EXPECT_NEAR(cast(play, {above, {0, -1, 0}}).value().point.y, ground.under(above)->position.y, 1e-2);
    }
}

}  // namespace
}  // namespace helio
