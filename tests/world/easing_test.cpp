#include "engine/features/fog/fog.h"
#include "engine/render/light.h"
#include "engine/render/material.h"
#include "engine/world/transform.h"
#include "tests/support/play.h"

namespace helio {
namespace {

TEST(Easing, AKeyOfAnEntitysMaterialChangesAloneAndForItAlone) {
    Play play(R"(
materials: {paint: {color: blue, metallic: 1}}
entities:
  - {name: a, material: paint}
  - {name: b, material: paint}
  - {name: c, material: paint, script: "function on_update(self) self.material.roughness = self.material.metallic / 4 end"}
timeline:
  - {at: 0, over: 1s, ease: linear, set: {entities.a.material.color: red}}
  - {at: 0.25, set: {entities.a.material.opacity: 0.5}})");
    const auto& materials = play.run(30).world().resources.get<Materials>();
    const auto material_of = [&](const char* name) { return materials[play.get<MaterialRef>(name)]; };
    EXPECT_THAT(material_of("a").color.srgb, IsNear(0.5, 0, 0.5));
    EXPECT_EQ(material_of("a").metallic, 1);
    EXPECT_EQ(material_of("a").opacity, 0.5f);
    EXPECT_THAT(material_of("b").color.srgb, IsNear(0, 0, 1));
    EXPECT_EQ(material_of("b").roughness, Material().roughness);
    EXPECT_EQ(material_of("c").roughness, 0.25f);
    EXPECT_THAT(material_of("c").color.srgb, IsNear(0, 0, 1));
}

TEST(Easing, OneAxisChangesWhileTheOthersMoveOn) {
    Play play(R"(
entities: [{name: a, position: [1, 2, 3], move: [0, 0, 2]}]
timeline: [{at: 0, over: 1s, ease: linear, set: {entities.a.position.x: 3, entities.a.scale.1: 5}}])",
              {"entities.a.position.y=7"});
    EXPECT_THAT(play.run(30).get<Position>("a").value, IsNear(2, 7, 4));
    EXPECT_THAT(play.get<Scale>("a").value, IsNear(1, 3, 1));
    EXPECT_THAT(errors_in("entities: [{position: {y: 2}}]"), HasSubstr("as a list in brackets"));
}

TEST(Easing, NumbersAndColoursChangeGraduallyAndTheRestAtOnce) {
    Play play(R"(
fog: 0.1
entities: [{name: a, light: {color: black}}]
timeline: [{at: 1s, over: 1s, ease: linear, set: {fog.density: 0.5, entities.a.light: {color: white, type: spot}}}])");
    const auto& fog = play.world().resources.get<Fog>();
    play.run(75);
    EXPECT_FLOAT_EQ(fog.density, 0.2f);
    EXPECT_THAT(play.get<Light>("a").color.srgb, IsNear(0.25, 0.25, 0.25));
    EXPECT_EQ(play.get<Light>("a").type, LightType::spot);
    play.run(45);
    EXPECT_EQ(fog.density, 0.5f);
}

TEST(Easing, ALaterChangeTakesOverAndADestroyedTargetEndsIt) {
    Play play(R"(
entities: [{name: a}, {name: b}]
timeline:
  - {at: 0, over: 10s, set: {entities.a.position: [100, 0, 0], entities.b.scale: 3}}
  - {at: 1s, set: {entities.a.position: [0, 7, 0]}, destroy: {entity: b}})");
    EXPECT_THAT(play.run(200).get<Position>("a").value, IsNear(0, 7, 0));
}

TEST(Flight, GoesThroughItsPointsAtAnEvenSpeedAndLooksAhead) {
    Play play("timeline: [{at: 0, over: 4s, ease: linear, fly: {path: [[0, 0, 0], [10, 0, 0], [10, 0, 30]]}}]");
    std::vector<Vec3> places{play.get<Position>("camera").value};
    for (int tick = 0; tick < 240; ++tick) places.push_back(play.run(1).get<Position>("camera").value);
    EXPECT_THAT(places.back(), IsNear(10, 0, 30));
    EXPECT_TRUE(std::any_of(places.begin(), places.end(),
                            [](const Vec3& place) { return glm::distance(place, Vec3(10, 0, 0)) < 0.1f; }));
    for (std::size_t i = 1; i < places.size(); ++i)
        ASSERT_NEAR(glm::distance(places[i], places[i - 1]), glm::distance(places[1], places[0]), 0.005);
    EXPECT_THAT(play.get<Rotation>("camera").value * Vec3(0, 0, -1), IsNear(0, 0, 1));
}

}  // namespace
}  // namespace helio
