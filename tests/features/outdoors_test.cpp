// Shadows, fog and water against what physics says.

#include <fmt/core.h>

#include "engine/assets/image_difference.h"
#include "tests/support/results.h"

namespace helio {
namespace {

using Outdoors = Results;

/// Looks down on eight metres of ground, with a roof of one square metre two metres above the middle.
const std::string kRoof = R"(
render: {tonemap: none, msaa: 1, shadows: {size: 512, distance: 20}}
ambient: 0
camera: {position: [0, 10, 0], rotation: [-90, 0, 0], orthographic: 8}
materials: {matte: {shading: phong, specular: 0}}
entities:
  - {mesh: plane, material: matte, scale: 100}
  - {name: roof, mesh: plane, material: matte, position: [0, 2, 0]}
  - {name: sun, light: {direction: [1, -1, 0]}}
)";

TEST_F(Outdoors, AShadowFallsWhereGeometrySaysAndNowhereElse) {
    const Image image = render(kRoof);
    for (int i = 0; i < 64 * 64; ++i) {
        const Vec2 place = (Vec2(i % 64, i >> 6) - 31.5f) / 8.0f;
        const float outside = std::max(std::abs(place.x - 2), std::abs(place.y)) - 0.5f;
        if (std::abs(outside) < 0.15f) continue;
        ASSERT_NEAR(rgb(image, i % 64, i >> 6).r, outside < 0 ? 0 : srgb_level(std::sqrt(0.5)), 1)
            << place.x << ", " << place.y;
    }
    EXPECT_GT(rgb(render(kRoof, "--set entities.sun.light.shadows=false"), 48, 32).r, 200);
}

TEST_F(Outdoors, ShadowEdgesKeepStillAsTheCameraMoves) {
    // Each step moves the picture by one whole pixel, which is a fraction of a texel.
    const std::string options =
        "--size 512x512 --set render.shadows.size=128 --set 'entities.roof.rotation=[0, 30, 0]' ";
    const Image first = render(kRoof, options);
    for (const int step : {1, 3, 11}) {
        const Image moved = render(kRoof, options + fmt::format("--set 'camera.position=[{}, 10, 0]'", step / 64.0));
        for (int y = 176; y < 336; ++y) {
            for (int x = 310; x < 470; ++x) ASSERT_NEAR(rgb(moved, x - step, y).r, rgb(first, x, y).r, 3) << step;
        }
    }
}

TEST_F(Outdoors, AShadowMapIsDrawnOnlyWhenItsCastersChange) {
    const auto calls = [&](const std::string& more) {
        write("scene.yaml", kRoof + more);
        return summary(bench("scene.yaml --frames 2 --warmup 0.05 --size 16x16").at(0))["counters"]["draw_calls"]
            .get<int>();
    };
    EXPECT_EQ(calls(""), 1);
    EXPECT_EQ(calls("  - {mesh: cube, spin: 9, position: [0, 0, 500]}"), 1);
    EXPECT_GT(calls("  - {mesh: cube, spin: 9, material: matte}"), 1);
    EXPECT_EQ(calls("timeline: [{at: 0, set: {camera.move: [0.5, 0, 0]}}]"), 1);
    const std::string moved = kRoof + "timeline: [{at: 0.05, set: {entities.roof.position: [0, 2, 2]}}]";
    write("scene.yaml", moved);
    const Image stepped =
        load_image(path(bench("scene.yaml --frames 6 --warmup 0 --size 64x64").at(0) + "/picture.png"));
    EXPECT_EQ(image_difference(stepped, render(moved, "--time 0.1")).mean, 0);
}

TEST_F(Outdoors, FogFollowsTheExponentialAndThinsUpwards) {
    const std::string scene = R"(
render: {tonemap: none}
background: black
camera: {position: [0, 0, 0]}
fog: {color: red, density: 0.02}
entities: [{name: a, mesh: quad, scale: 5, material: {shading: unlit, color: lime}}])";
    for (const int metres : {5, 30, 80}) {
        const double kept = std::exp(-0.02 * metres);
        const Image image = render(scene, fmt::format("--set 'entities.a.position=[0, 0, -{}]'", metres));
        EXPECT_THAT(rgb(image, 32, 32), IsColor(srgb_level(1 - kept), srgb_level(kept), 0, 1));
        if (metres > 5) {
            EXPECT_THAT(rgb(image, 0, 32), IsColor(255, 0, 0, 0));
        }
    }
    const double kept = std::exp(-0.02 * (1 - std::exp(-3.0)) / 0.1);
    const Image up = render(scene,
                            "--set fog.falloff=0.1 --set 'camera.rotation=[90, 0, 0]' --set 'entities.a.position=[0, "
                            "30, 0]' --set 'entities.a.rotation=[90, 0, 0]'");
    EXPECT_THAT(rgb(up, 32, 32), IsColor(srgb_level(1 - kept), srgb_level(kept), 0, 1));
}

const std::string kPond = R"(
render: {tonemap: none}
background: black
ambient: 0
camera: {position: [0, 3, 0], fov: 90}
entities:
  - {name: pond, water: {size: [40, 40], waves: 0, clarity: 0.1}, position: [0, 1, -21]}
  - {mesh: cube, position: [2, 2, -16.5], scale: [2, 6, 1], material: {shading: unlit, color: red}}
  - {mesh: cube, position: [-4, -2, -16.5], scale: [2, 4, 1], material: {shading: unlit, color: lime}}
)";

TEST_F(Outdoors, AReflectionLiesWhereAMirrorPutsIt) {
    // The pillar's face is 16 m away, which is 8 pixels a metre. Its image reaches from 2 to 6 m below the eye.
    const Image image = render(kPond, "--size 256x256");
    for (const auto& [x, y] : {std::pair{139, 148}, {149, 148}, {144, 173}})
        EXPECT_GT(rgb(image, x, y).r, 80) << x << ", " << y;
    for (const auto& [x, y] : {std::pair{132, 160}, {156, 160}, {144, 180}})
        EXPECT_EQ(rgb(image, x, y).r, 0) << x << ", " << y;
    const double fresnel = 0.02 + 0.98 * std::pow(1 - 32.5 / std::hypot(32.5, 16.5, 128), 5);
    EXPECT_NEAR(rgb(image, 144, 160).r, srgb_level(fresnel), 2);
    for (int y = 0; y < 256; ++y) ASSERT_EQ(rgb(image, 96, y).g, 0) << "what is under the water is not reflected";
    EXPECT_GT(rgb(render(kPond, "--size 256x256 --set entities.pond.water.clarity=100"), 96, 168).g, 150);
}

TEST_F(Outdoors, WaterOutOfViewDrawsNothing) {
    write("scene.yaml", kPond);
    const Json away =
        summary(bench("scene.yaml --frames 2 --warmup 0 --size 16x16 --set 'camera.rotation=[0, 180, 0]'").at(0));
    EXPECT_EQ(away["totals"]["draw_calls"], 0);
}

}  // namespace
}  // namespace helio
