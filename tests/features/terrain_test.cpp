#include <fmt/core.h>

#include "engine/assets/image_difference.h"
#include "engine/world/height_field.h"
#include "engine/world/transform.h"
#include "tests/support/play.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

using Terrain = Sandbox;

TEST_F(Terrain, AShallowSixteenBitRampHasNoSteps) {
    // It rises by 16 of 65535 with each column, so 8 bits would give a step every 16 columns.
    succeed(
        "convert -size 129x33 xc: -fx 'i*16/65535' -depth 16 -define png:color-type=0 -define png:bit-depth=16 "
        "ramp.png");
    const std::string ramp = fmt::format(
        "{{name: ramp, material: {{shading: phong}}, terrain: {{heightmap: {}, size: [128, 64], height: 2048}}}}",
        path("ramp.png").string());
    Play play("entities: [" + ramp + "]");
    const Ground ground = *Ground::of(play.world(), play.world().find("ramp"));
    for (const float x : {-64.0f, -20.3f, 7.5f, 64.0f})
        EXPECT_NEAR(ground.under({x, 0, 11})->position.y, (x + 64) / 2, 0.01);
    EXPECT_FALSE(ground.under({0, 0, 33}));

    const Image image = render(
        "render: {tonemap: none}\nambient: 0\ncamera: {position: [0, 90, 0], rotation: [-90, 0, 0], orthographic: 60}\n"
        "entities: [{light: {direction: [0, -1, 0]}}, " +
        ramp + "]");
    for (int x = 0; x < 64; ++x) ASSERT_NEAR(rgb(image, x, 32).r, srgb_level(2 / std::sqrt(5)), 1) << x;
}

TEST_F(Terrain, HasNoCracksAndLooksAsItDoesInFullDetail) {
    const std::string scene = R"(
render: {msaa: 1}
background: magenta
camera: {position: [-230, 90, -230], look_at: [-150, 0, -150], fov: 50}
entities: [{terrain: {noise: {samples: 700, hills: 9, octaves: 8}, size: [500, 500], height: 60}, material: {color: green}}, {light: {direction: [1, -1, 0], shadows: false}}])";
    const Image image = render(scene, "--size 400x300");
    for (const Rgba8& pixel : image.pixels) ASSERT_LT(pixel.r, 200);
    EXPECT_LT(image_difference(image, render(scene, "--size 400x300 --set render.lod=false")).mean, 2);
}

TEST_F(Terrain, ItsCoarserLevelCastsNoShadowOnItself) {
    const std::string scene = R"(
camera: {position: [100, 100, 100], look_at: [0, 0, 0], orthographic: 100}
entities: [{light: {direction: [-1, -1, 0]}}, {terrain: {noise: {samples: 65}}}])";
    const Image unshadowed = render(scene, "--size 320x180 --set entities.0.light.shadows=false");
    EXPECT_LT(image_difference(render(scene, "--size 320x180"), unshadowed).changed, 0.0005);
}

TEST_F(Terrain, LayersGoByHeight) {
    succeed("convert -size 65x65 xc: -fx 'j/64' -depth 16 ramp.png");
    const Image image = render(R"(
render: {tonemap: none}
camera: {position: [0, 90, 0], rotation: [-90, 0, 0], orthographic: 100}
entities:
  - material: {shading: unlit, color: red}
    terrain: {heightmap: ramp.png, height: 20, layers: [{material: {color: blue}, min_height: 15}, {material: {color: lime}, min_slope: 45}]})");
    EXPECT_THAT(rgb(image, 32, 40), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(image, 32, 56), IsColor(0, 0, 255, 0));
}

TEST(Scatter, PlantsOnTheGroundWithinItsLimitsAlsoLater) {
    Play play(R"(
prefabs: {tree: {name: trees, count: 100, position: [0, 0.5, 0], scatter: {terrain: land, min_height: 12, max_slope: 20}}}
entities: [tree, {name: land, terrain: {noise: {samples: 65}, height: 20}, position: [30, 2, 0], rotation: [0, 40, 0]}]
timeline: [{at: 0.1, spawn: tree}])");
    const Ground ground = *Ground::of(play.run(6).world(), play.world().find("land"));
    std::set<float> places;
    for (int i = 0; i < 200; ++i) {
        const Vec3 position = play.get<Position>(fmt::format("trees[{}]", i)).value;
        const Ground::Point under = ground.under(position).value();
        EXPECT_NEAR(position.y, under.position.y + 0.5, 1e-3);
        EXPECT_GE(under.position.y, 11.999);
        EXPECT_GE(under.normal.y, std::cos(glm::radians(20.01)));
        places.insert(position.x);
    }
    EXPECT_EQ(places.size(), 200);
}

TEST(Scatter, SaysWhenThereIsNoPlace) {
    EXPECT_THAT(errors_in("entities: [{name: land, terrain: {noise: 1}}, {scatter: lnad}]"),
                HasSubstr("did you mean 'land'"));
    EXPECT_THROW(Play("entities: [{name: land, terrain: {noise: 1}}, {scatter: {terrain: land, min_height: 11}}]"),
                 InputError);
}

}  // namespace
}  // namespace helio
