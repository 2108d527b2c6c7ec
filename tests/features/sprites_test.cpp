#include "tests/support/results.h"

namespace helio {
namespace {

using Sprites = Results;

TEST_F(Sprites, CoverEachOtherByLayerThenByDepthAndHideBehindMeshes) {
    const Image image = render(kFlatView + R"(
entities:
  - {sprite: {color: red, layer: 1, opacity: 0.5}, position: [-0.5, 0, -1]}
  - {sprite: {color: lime}, position: [0, 0, 1]}
  - {sprite: {color: blue, size: [2, 2]}}
  - {mesh: quad, position: [0, 1.2, 2], material: {shading: unlit}})");
    EXPECT_THAT(rgb(image, 24, 32), IsColor(srgb_level(0.5), srgb_level(0.5), 0, 1));
    EXPECT_THAT(rgb(image, 40, 32), IsColor(0, 255, 0, 0));
    EXPECT_THAT(rgb(image, 56, 32), IsColor(0, 0, 255, 0));
    EXPECT_THAT(rgb(image, 32, 4), IsColor(255, 255, 255, 0));
}

TEST_F(Sprites, AnAnimationGoesThroughTheCellsOfItsGrid) {
    succeed(
        "convert \\( xc:red xc:lime +append \\) \\( xc:blue xc:white +append \\) -append -scale 8x8 PNG24:sheet.png");
    const std::string scene = kFlatView + R"(
entities: [{name: a, sprite: {image: sheet.png, grid: [2, 2], animation: walk, animations: {walk: {frames: [2, 1], fps: 2}, rest: [3]}}}]
timeline: [{at: 2s, set: {entities.a.sprite.animation: rest}}])";
    EXPECT_THAT(rgb(render(scene), 47, 16), IsColor(0, 0, 255, 1));
    EXPECT_THAT(rgb(render(scene, "--time 0.6"), 16, 47), IsColor(0, 255, 0, 1));
    EXPECT_THAT(rgb(render(scene, "--time 1.1"), 32, 32), IsColor(0, 0, 255, 0));
    EXPECT_THAT(rgb(render(scene, "--time 2"), 32, 32), IsColor(255, 255, 255, 0));
    EXPECT_THAT(fail(2, "player check scene.yaml --set entities.a.sprite.animation=wlak"),
                HasSubstr("did you mean 'walk'"));
}

TEST_F(Sprites, TextOnTheScreenKeepsToItsCorner) {
    const Image image = render(kFlatView + "entities: [{text: {string: █, anchor: top_right, size: 240, color: red}}]",
                               "--size 192x96");
    EXPECT_THAT(rgb(image, 182, 16), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(image, 160, 16), IsColor(0, 0, 0, 0));
    EXPECT_THAT(rgb(image, 182, 40), IsColor(0, 0, 0, 0));
}

TEST_F(Sprites, ManyTakeOneDrawCall) {
    const Json counters = summary(bench("stress-sprites --frames 1 --warmup 0 --size 160x90").at(0))["counters"];
    EXPECT_GT(counters["visible"], 99'000);
    EXPECT_EQ(counters["draw_calls"], 1);
}

}  // namespace
}  // namespace helio
