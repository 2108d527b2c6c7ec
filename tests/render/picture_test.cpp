// Pictures whose pixels follow from the scene by arithmetic, drawn by the real program and driver.

#include <fmt/core.h>

#include "tests/support/sandbox.h"

namespace helio {
namespace {

using Picture = Sandbox;

TEST_F(Picture, EveryUnlitLevelReachesThePngUnchanged) {
    std::string scene = kFlatView + "entities:\n";
    for (int level = 0; level < 256; ++level) {
        scene += fmt::format(
            "  - {{mesh: quad, scale: 0.125, position: [{}, {}, 0], material: {{shading: unlit, color: "
            "'#{:02x}{:02x}80'}}}}\n",
            (level % 16 - 7.5) / 8, (7.5 - (level >> 4)) / 8, level, 255 - level);
    }
    const Image image = render(scene);
    for (int level = 0; level < 256; ++level)
        EXPECT_THAT(rgb(image, level % 16 * 4 + 2, level / 16 * 4 + 2), IsColor(level, 255 - level, 128, 0));
}

TEST_F(Picture, LightFollowsTheCosineAndTurnsWithItsEntity) {
    const std::string scene =
        kFlatView +
        "ambient: 0\nentities: [{mesh: quad, material: {shading: phong, specular: 0}}, {name: sun, light: {}}]";
    EXPECT_THAT(rgb(render(scene), 32, 32), IsColor(255, 255, 255, 0));
    const int half = srgb_level(0.5);
    EXPECT_THAT(rgb(render(scene, "--set 'entities.sun.rotation=[0, 60, 0]'"), 32, 32), IsColor(half, half, half, 1));
    EXPECT_THAT(rgb(render(scene, "--set render.exposure=0.5"), 32, 32), IsColor(half, half, half, 1));
    EXPECT_THAT(rgb(render(scene, "--set entities.sun.light.intensity=0 --set ambient=0.5"), 32, 32),
                IsColor(half, half, half, 1));
    EXPECT_THAT(rgb(render(scene, "--set 'entities.0.material={roughness: 1}'"), 32, 32), IsColor(255, 255, 255, 4));
}

TEST_F(Picture, PerspectivePutsAThingWhereTheFieldOfViewSays) {
    const Image image = render(R"(
render: {tonemap: none}
background: black
camera: {position: [0, 0, 0], fov: 90}
entities: [{mesh: quad, position: [2, 2, -4], material: {shading: unlit, color: red}}])",
                               "--size 128x64");
    EXPECT_THAT(rgb(image, 76, 12), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(image, 83, 19), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(image, 75, 16), IsColor(0, 0, 0, 0));
    EXPECT_THAT(rgb(image, 80, 20), IsColor(0, 0, 0, 0));
}

TEST_F(Picture, MsaaAveragesLightAlongAnEdge) {
    const std::string scene =
        kFlatView + "entities: [{mesh: quad, position: [0.515625, 0, 0], material: {shading: unlit}}]";
    const int half = srgb_level(0.5);
    EXPECT_THAT(rgb(render(scene, "--set render.msaa=4"), 32, 32), IsColor(half, half, half, 1));
}

TEST_F(Picture, AMirroredMeshIsLitAsThePlainOneIs) {
    const std::string scene =
        kFlatView + "entities: [{name: a, mesh: cube, rotation: [30, 30, 0]}, {light: {direction: [-1, -2, -3]}}]";
    const Image plain = render(scene);
    const Image mirrored = render(scene, "--set 'entities.a.scale=[-1, 1, 1]'");
    for (const auto& [x, y] : {std::pair{32, 16}, {16, 36}, {40, 38}}) {
        const glm::ivec3 expected = rgb(plain, x, y);
        EXPECT_GT(expected.r, 100);
        EXPECT_THAT(rgb(mirrored, x, y), IsColor(expected.r, expected.g, expected.b, 1));
    }
}

TEST_F(Picture, LookingStraightDownAtAFlattenedCubeIsSensible) {
    const Image image = render(R"(
render: {tonemap: none}
ambient: 0
camera: {position: [0, 5, 0], look_at: [0, 0, 0]}
entities:
  - {mesh: cube, scale: [2, 0, 2], material: {shading: phong, specular: 0, color: lime}}
  - {mesh: sphere, scale: 0}
  - {light: {direction: [0, -1, 0]}})");
    EXPECT_THAT(rgb(image, 32, 32), IsColor(0, 255, 0, 0));
}

TEST_F(Picture, OnlyATwoSidedSurfaceShowsItsBack) {
    const std::string scene =
        kFlatView +
        "ambient: 0\nentities: [{mesh: quad, rotation: [0, 180, 0], material: {shading: phong}}, {light: {}}]";
    EXPECT_THAT(rgb(render(scene), 32, 32), IsColor(0, 0, 0, 0));
    EXPECT_THAT(rgb(render(scene, "--set entities.0.material.two_sided=true"), 32, 32), IsColor(255, 255, 255, 0));
}

TEST_F(Picture, AMaterialChangesWhileTheScenePlays) {
    const std::string scene = kFlatView + R"(
ambient: 0
materials: {paint: {color: red}}
entities: [{mesh: quad, material: paint}]
timeline: [{at: 1s, set: {materials.paint: {shading: unlit, color: blue}, background: lime}}])";
    EXPECT_THAT(rgb(render(scene, "--time 0.9"), 32, 32), IsColor(0, 0, 0, 0));
    const Image later = render(scene, "--time 1s");
    EXPECT_THAT(rgb(later, 32, 32), IsColor(0, 0, 255, 0));
    EXPECT_THAT(rgb(later, 0, 0), IsColor(0, 255, 0, 0));
}

TEST_F(Picture, ToneCurvesGiveTheirPublishedValues) {
    const std::string scene = kFlatView + "entities: [{mesh: quad, material: {shading: unlit}}]";
    const int neutral = srgb_level(1 - 0.24 * 0.24 / (0.96 - 0.52));
    EXPECT_THAT(rgb(render(scene, "--set render.tonemap=neutral"), 32, 32), IsColor(neutral, neutral, neutral, 1));
    EXPECT_THAT(rgb(render(scene, "--set render.tonemap=aces"), 32, 32), IsColor(226, 226, 226, 1));
}

TEST_F(Picture, IsTheSameOnAnyNumberOfThreadsAndChangesWithTheSeed) {
    succeed(
        "for n in 1 2 8; do player render stress --time 0.5 --size 320x180 --threads $n -o $n.png; done; cmp 1.png "
        "2.png; cmp 1.png 8.png");
    fail(1, "player render stress --time 0.5 --size 320x180 --set seed=2 --reference 1.png");
}

/// A shipped scene against its picture in tests/baselines.
class Baseline : public Sandbox, public testing::WithParamInterface<const char*> {};

TEST_P(Baseline, Matches) {
    succeed(fmt::format("player render {0} --time 1s --size 480x270 --reference $SOURCE/tests/baselines/{0}.png",
                        GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Scenes, Baseline,
                         testing::Values("shapes", "stress", "materials", "room", "solar-system", "stress-lights",
                                         "stress-textures", "forest", "forest-fog", "forest-night", "pong", "sprite"));

}  // namespace
}  // namespace helio
