#include <fmt/core.h>

#include "tests/support/results.h"

namespace helio {
namespace {

class Surfaces : public Results {
protected:
    /// Red and lime above blue and white.
    void SetUp() override {
        succeed(
            "convert \\( xc:red xc:lime +append \\) \\( xc:blue xc:white +append \\) -append -scale 64x64 "
            "PNG24:four.png");
    }

    Image quad(const std::string& material, const std::string& more = "") const {
        return render(kFlatView + "ambient: 0\nentities: [{mesh: quad, scale: 2, material: " + material + "}" + more +
                      "]");
    }
};

TEST_F(Surfaces, ATextureStandsUprightAndWrapsAsAsked) {
    const Image plain = quad("{shading: unlit, texture: four.png}");
    EXPECT_THAT(rgb(plain, 16, 16), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(plain, 48, 16), IsColor(0, 255, 0, 0));
    EXPECT_THAT(rgb(plain, 16, 48), IsColor(0, 0, 255, 0));
    EXPECT_THAT(rgb(quad("{shading: unlit, texture: {file: four.png, scale: [2, 1]}}"), 40, 16), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(quad("{shading: unlit, texture: {file: four.png, scale: [2, 1], wrap: clamp}}"), 40, 16),
                IsColor(0, 255, 0, 0));
    EXPECT_THAT(rgb(quad("{shading: unlit, texture: {file: four.png, scale: [2, 1], wrap: mirror}}"), 56, 16),
                IsColor(255, 0, 0, 0));
}

TEST_F(Surfaces, EveryKindOfPictureIsDrawnUndistorted) {
    for (const char* kind : {"-type Grayscale PNG:", "-type GrayscaleAlpha -define png:color-type=4 PNG:", "PNG8:",
                             "PNG48:", "-quality 100 JPEG:", "BMP3:", "TGA:"}) {
        succeed(fmt::format("convert -size 16x7 xc:black -size 17x7 xc:white +append {}halves", kind));
        const Image image = quad("{shading: unlit, texture: halves}");
        for (const int y : {4, 60}) {
            EXPECT_THAT(rgb(image, 24, y), IsColor(0, 0, 0, 2)) << kind;
            EXPECT_THAT(rgb(image, 38, y), IsColor(255, 255, 255, 2)) << kind;
        }
    }
}

TEST_F(Surfaces, MipmapsAverageLight) {
    const int half = srgb_level(0.5);
    EXPECT_THAT(
        rgb(quad("{shading: unlit, texture: {pattern: {color: white, second_color: black, cells: 256}}}"), 20, 20),
        IsColor(half, half, half, 2));
}

TEST_F(Surfaces, ANormalMapsGreenPointsUp) {
    succeed("convert -size 4x4 'xc:rgb(128,218,218)' PNG24:tilted.png");
    const std::string material = "{shading: phong, specular: 0, normal_map: tilted.png}";
    EXPECT_THAT(rgb(quad(material, ", {light: {direction: [0, -1, -1]}}"), 32, 32), IsColor(255, 255, 255, 1));
    EXPECT_THAT(rgb(quad(material, ", {light: {direction: [0, 1, -1]}}"), 32, 32), IsColor(0, 0, 0, 2));
}

TEST_F(Surfaces, AMapAloneIsEnoughToGlow) {
    EXPECT_THAT(rgb(quad("{emissive_map: four.png}"), 16, 48), IsColor(0, 0, 255, 0));
}

TEST_F(Surfaces, BlendedSurfacesOverlapInOrderOfDepth) {
    const std::string near = "{mesh: quad, position: [0, 0, 2], material: {shading: unlit, color: red, opacity: 0.5}}";
    const std::string far = "{mesh: cube, position: [0, 0, 1], material: {shading: unlit, color: lime, opacity: 0.5}}";
    for (const std::string& both : {near + ", " + far, far + ", " + near}) {
        EXPECT_THAT(rgb(quad("{shading: unlit, color: blue}", ", " + both), 32, 32),
                    IsColor(srgb_level(0.5), srgb_level(0.25), srgb_level(0.25), 1));
    }
}

TEST_F(Surfaces, ACutoutHasHolesInItsShadowToo) {
    succeed("convert -size 8x16 xc:none -size 8x16 xc:white +append PNG32:half.png");
    const Image image = quad("{shading: phong, specular: 0}",
                             ", {light: {direction: [0, -1, -1], intensity: 2}}, {mesh: quad, position: [0, 1, 1.2], "
                             "material: {texture: half.png, alpha: cutout, shading: unlit, color: red}}");
    EXPECT_THAT(rgb(image, 24, 8), IsColor(255, 255, 255, 0));
    EXPECT_THAT(rgb(image, 40, 8), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(image, 24, 38), IsColor(255, 255, 255, 0));
    EXPECT_THAT(rgb(image, 40, 38), IsColor(0, 0, 0, 0));
}

TEST_F(Surfaces, AShaderPaintsTheSurfaceAndItsErrorsNameItsLine) {
    write("own.glsl",
          "\xef\xbb\xbfvoid paint(inout Surface surface, float time) {\r\n    surface.color = vec3(step(0.5, "
          "surface.uv), 0);\r\n}\r\n");
    EXPECT_THAT(rgb(quad("{shading: unlit, shader: own.glsl}"), 48, 16), IsColor(255, 0, 0, 0));
    write("own.glsl", "void paint(inout Surface surface, float time) {\n\n    surface.color = nonsense;\n}\n");
    EXPECT_THAT(fail(2, "player render scene.yaml -o out.png"), HasSubstr("own.glsl:3: error"));
}

TEST_F(Surfaces, AThousandTexturesTakeFewDrawCalls) {
    const Json counters = summary(bench("stress-textures --frames 1 --warmup 0 --size 160x90").at(0))["counters"];
    EXPECT_GT(counters["visible"], 850);
    EXPECT_LE(counters["draw_calls"], 16);
}

}  // namespace
}  // namespace helio
