#include <fmt/core.h>

#include "engine/features/sky/atmosphere.h"
#include "tests/support/corpus.h"

namespace helio {
namespace {

using Sky = Sandbox;

const std::string kPlain = "render: {tonemap: none, msaa: 1}\n";

TEST_F(Sky, AWhiteBallVanishesUnderAnEvenSkyWhateverItIsMadeOf) {
    succeed("convert -size 16x8 'xc:#bcbcbc' PNG24:even.png");
    for (const char* material : {"{roughness: 1}", "{roughness: 0.2}", "{metallic: 1, roughness: 1}",
                                 "{metallic: 1, roughness: 0.5}", "{shading: phong}"}) {
        const Image image = render(
            kPlain +
            fmt::format(
                "skybox: even.png\ncamera: {{position: [0, 0, 1.3]}}\nentities: [{{mesh: sphere, material: {}}}]",
                material));
        for (const int x : {0, 14, 32}) EXPECT_THAT(rgb(image, x, 32), IsColor(188, 188, 188, 1)) << material;
    }
}

TEST_F(Sky, APanoramaLiesAsItsFormulaSaysAndLightsWhatFacesIt) {
    // Around the horizon: toward -X, -Z, +X, +Z and -X again.
    succeed("convert -size 8x32 xc:red -size 16x32 xc:lime xc:blue xc:white -size 8x32 xc:red +append PNG24:bands.png");
    const std::string scene = kPlain + "skybox: {hdr: bands.png}\ncamera: {position: [0, 0, 0]}\n";
    EXPECT_THAT(rgb(render(scene), 32, 32), IsColor(0, 255, 0, 0));
    EXPECT_THAT(rgb(render(scene, "--set 'camera.look_at=[1, 0, 0]'"), 32, 32), IsColor(0, 0, 255, 0));
    EXPECT_THAT(rgb(render(scene, "--set skybox.rotation=90"), 32, 32), IsColor(0, 0, 255, 0));
    const std::string mirror =
        "entities: [{mesh: quad, position: [0, 0, -3], rotation: [0, 45, 0], material: {metallic: 1, roughness: 0}}]";
    EXPECT_THAT(rgb(render(scene + mirror), 32, 32), IsColor(0, 0, 255, 12));
}

TEST_F(Sky, OneSkyFadesIntoTheNext) {
    succeed("convert xc:red PNG24:red.png; convert xc:blue PNG24:blue.png");
    const std::string scene =
        kPlain +
        "skybox: {hdr: red.png, next: blue.png}\nentities: [{mesh: sphere, material: {shading: phong}}]\n"
        "timeline: [{at: 0, over: 2s, ease: linear, set: {skybox.fade: 1}}]";
    const Image image = render(scene, "--time 0.5");
    for (const int x : {0, 32}) EXPECT_THAT(rgb(image, x, 32), IsColor(srgb_level(0.75), 0, srgb_level(0.25), 1));
}

TEST(Atmosphere, IsBlueByDayAndReddensALowSun) {
    const Vec3 overhead = draw_atmosphere(glm::normalize(Vec3(1, 1, 0)), 1, Vec3(0)).at(0, 0);
    EXPECT_GT(overhead.b, 2 * overhead.r);
    EXPECT_NEAR(sun_transmittance({0, 1, 0}, 1).b, 1, 1e-5);
    const Vec3 low = sun_transmittance(glm::normalize(Vec3(1, 0.05f, 0)), 1);
    EXPECT_GT(low.r, 5 * low.b);
    EXPECT_EQ(sun_transmittance(glm::normalize(Vec3(1, -0.1f, 0)), 1), Vec3(0));
}

using CorpusSkies = WithCorpus;

TEST_F(CorpusSkies, LightARoughBallWithoutSparklesOrBlackPixels) {
    for (const char* file : {"spruit_sunrise_1k.hdr", "courtyard_dwab.exr"}) {
        const Image image = render(
            fmt::format("render: {{exposure: 0.2}}\nskybox: corpus/env/{}\ncamera: {{position: [0, 0, 1], fov: 40}}\n"
                        "entities: [{{mesh: sphere, material: {{metallic: 1, roughness: 0.6}}}}]",
                        file));
        for (int i = 0; i < 62 * 62; ++i) {
            const int x = 1 + i % 62;
            const int y = 1 + i / 62;
            ASSERT_NE(rgb(image, x, y), glm::ivec3(0)) << file;
            ASSERT_LT(std::abs(4 * rgb(image, x, y).g - rgb(image, x - 1, y).g - rgb(image, x + 1, y).g -
                               rgb(image, x, y - 1).g - rgb(image, x, y + 1).g),
                      24)
                << file;
        }
    }
}

}  // namespace
}  // namespace helio
