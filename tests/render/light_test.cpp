#include <fmt/core.h>

#include "engine/core/random.h"
#include "engine/render/clusters.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

class Lamps : public Sandbox {
protected:
    Image wall(const std::string& more) const {
        return render(kFlatView +
                      "ambient: 0\nentities: [{mesh: quad, scale: 2, material: {shading: phong, specular: 0}}, " +
                      more + "]");
    }
};

TEST_F(Lamps, FallOffByTheInverseSquareUpToTheirRange) {
    EXPECT_THAT(rgb(wall("{light: point, position: [0, 0, 1]}"), 32, 32), IsColor(255, 255, 255, 0));
    const int quarter = srgb_level(0.25);
    EXPECT_THAT(rgb(wall("{position: [0, 0, 3], children: [{light: point, position: [0, 0, -1]}]}"), 32, 32),
                IsColor(quarter, quarter, quarter, 1));
    EXPECT_THAT(rgb(wall("{light: {type: point, range: 1.9}, position: [0, 0, 2]}"), 32, 32), IsColor(0, 0, 0, 0));
}

TEST_F(Lamps, ASpotLightsItsConeAlone) {
    const Image image = wall("{light: {type: spot, angle: 53.13, softness: 0}, position: [0, 0, 1]}");  // half a metre
    EXPECT_GT(rgb(image, 46, 32).r, 200);
    EXPECT_EQ(rgb(image, 49, 32).r, 0);
}

TEST_F(Lamps, CastShadowsWhereGeometrySays) {
    for (const char* type : {"point", "spot, angle: 120, softness: 0"}) {
        // From (-1.5, 0, 1), the square at half that height covers x from 0 to 0.5 and y from -0.25 to 0.25.
        const Image image = wall(fmt::format(
            "{{light: {{type: {}, direction: [1, 0, -1], intensity: 4, shadows: true}}, position: [-1.5, 0, 1]}}, "
            "{{mesh: quad, position: [-0.625, 0, 0.5], scale: 0.25}}",
            type));
        for (const auto& [x, y] : {std::pair{35, 32}, {43, 32}, {40, 26}})
            EXPECT_EQ(rgb(image, x, y).r, 0) << type << x;
        for (const auto& [x, y] : {std::pair{29, 32}, {51, 32}, {40, 21}})
            EXPECT_GT(rgb(image, x, y).r, 100) << type << x;
    }
}

TEST(Clusters, ListEveryLampThatReachesAPointAndFewOthers) {
    Random random(1);
    const auto anywhere = [&] { return Vec3{random.unit(), random.unit(), random.unit()} * 40.0f - 20.0f; };
    std::vector<PlacedLight> lamps(500);
    for (PlacedLight& lamp : lamps) lamp = {{.type = LightType::point, .range = 3}, anywhere()};
    for (const float orthographic : {0.0f, 30.0f}) {
        const View view =
            View::through({.orthographic = orthographic}, {1, 2, 15}, rotation_from_degrees({10, 20, 5}), {640, 360});
        const Clusters clusters = make_clusters(lamps, view);
        std::size_t reaching = 0;
        std::size_t listed = 0;
        for (int sample = 0; sample < 5000; ++sample) {
            const Vec3 point = anywhere();
            if (!reaches_into(view.frustum(), Sphere{point})) continue;
            const Vec4 clip = view.view_projection() * Vec4(point, 1);
            const glm::ivec2 tile = (Vec2(clip.x, -clip.y) / clip.w + 1.0f) * Vec2(320, 180) / float{CLUSTER_PIXELS};
            const float slice =
                std::log2(glm::dot(point - view.eye, view.forward())) * clusters.slicing.x + clusters.slicing.y;
            const int cluster =
                (std::clamp(static_cast<int>(slice), 0, clusters.counts.z - 1) * clusters.counts.y + tile.y) *
                    clusters.counts.x +
                tile.x;
            const std::vector list(clusters.table.begin() + clusters.table[cluster],
                                   clusters.table.begin() + clusters.table[cluster + 1]);
            listed += list.size();
            for (std::uint32_t i = 0; i < lamps.size(); ++i) {
                if (glm::distance(lamps[i].position, point) >= 3) continue;
                ++reaching;
                ASSERT_THAT(list, testing::Contains(i));
            }
        }
        EXPECT_GT(reaching, 500);
        EXPECT_LT(listed, reaching * 6);
    }
}

}  // namespace
}  // namespace helio
