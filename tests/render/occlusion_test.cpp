#include <fmt/core.h>

#include <numeric>

#include "engine/assets/image_difference.h"
#include "engine/assets/shapes.h"
#include "engine/assets/silhouette.h"
#include "tests/support/results.h"

namespace helio {
namespace {

/// Every kind of thing that hides or is hidden, around a camera that is inside some of them.
const char* const kCrowd = R"(
params: {lens: 0, msaa: 1}
render: {msaa: $msaa, occlusion_triangles: 0}
camera: {position: [1, 2, 30], look_at: [0, 0, 0], near: 0.7, orthographic: $lens}
meshes:
  tube: {vertices: [[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1], [-1, -1, -1], [1, -1, -1], [1, 1, -1], [-1, 1, -1]],
         indices: [1, 5, 6, 1, 6, 2, 4, 0, 3, 4, 3, 7, 3, 2, 6, 3, 6, 7, 0, 4, 5, 0, 5, 1]}
  wedge: {vertices: [[4, 0, 1], [6, 0, 1], [5, 0, -1], [5, 2, 0]], indices: [0, 1, 3, 1, 2, 3, 2, 0, 3, 0, 2, 1]}
prefabs:
  thing:
    count: 700
    mesh: cube
    material: {shading: phong, color: {random: {min: black, max: white}}}
    position: {random: {min: [-25, -15, -60], max: [25, 15, 32]}}
    rotation: {random: {min: [0, 0, 0], max: [360, 360, 360]}}
    scale: {random: {min: [0.02, 0.5, 0.5], max: [3, 3, 3]}}
    spin: 70
entities:
  - light: {direction: [-1, -2, -3], shadows: false}
  - {prefab: thing, count: 3000}
  - {prefab: thing, scale: {random: {min: [-2, 1, 1], max: [0, 2, 2]}}}
  - {prefab: thing, scale: [2, 0, 2]}
  - {prefab: thing, scale: 0.05}
  - {prefab: thing, mesh: sphere}
  - {prefab: thing, mesh: cylinder}
  - {prefab: thing, mesh: quad}
  - {prefab: thing, mesh: tube, scale: 0.7}
  - {prefab: thing, mesh: wedge, scale: 1}
  - {prefab: thing, material: {two_sided: true}}
  - {prefab: thing, material: {opacity: 0.5, color: red}, count: 100}
  - {prefab: thing, material: {opacity: 0.1, alpha: cutout}}
  - {prefab: thing, children: [{mesh: cube, position: [1, 0, 0], rotation: [0, 0, 40]}]}
  - {name: side, camera: {fov: 100}, position: [20, 0, 0], look_at: [0, 0, -9]}
  - {mesh: cube, position: [0, -14, 0], scale: [200, 1, 200]}
timeline: [{at: 0.1, camera: side}]
)";

using Occlusion = Results;

TEST_F(Occlusion, ChangesNoPixelAndLeavesMuchOut) {
    write("scene.yaml", kCrowd);
    for (const char* options : {"--frames 1", "--frames 1 --set msaa=4", "--frames 1 --set lens=25", "--frames 6",
                                "--frames 2 --set seed=2 --set lens=25 --set msaa=4", "--frames 3 --set seed=3"}) {
        const auto run = [&](const char* on) {
            return bench(fmt::format("scene.yaml --warmup 0 --size 317x181 --set render.occlusion={} {}", on, options))
                .at(0);
        };
        const std::string with = run("true");
        const std::string without = run("false");
        const Image first = load_image(path(with + "/picture.png"));
        const Image second = load_image(path(without + "/picture.png"));
        // Where two surfaces cross, the order of drawing may decide a pixel.
        EXPECT_LE(std::inner_product(first.pixels.begin(), first.pixels.end(), second.pixels.begin(), 0, std::plus(),
                                     std::not_equal_to()),
                  3)
            << options;
        EXPECT_LT(summary(with)["counters"]["visible"].get<int>() * 3,
                  summary(without)["counters"]["visible"].get<int>() * 2)
            << options;
    }
}

TEST_F(Occlusion, BoxesLoseTheirHiddenFaces) {
    const std::string options = "stress --warmup 0 --frames 1 --size 640x360 --set render.occlusion_triangles=";
    EXPECT_EQ(summary(bench(options + "13").at(0))["counters"]["triangles"], 50'000 * 12);
    const Json counters = summary(bench(options + "12").at(0))["counters"];
    // A cube has six triangles that face an eye.
    EXPECT_LT(counters["triangles"].get<int>(), counters["visible"].get<int>() * 9 / 2);
}

TEST(Silhouette, ADentedMeshHasAnInsideAndOneThatIsOpenOrInsideOutHasNone) {
    Geometry ball = make_shape(Shape::sphere, 64);
    for (Vec3& position : ball.positions) position *= 1 + 0.2f * std::sin(30 * position.y);
    const auto inner_of = [](Geometry geometry) {
        geometry.parts = {{.index_count = static_cast<std::uint32_t>(geometry.indices.size())}};
        return find_silhouette(geometry).inner;
    };
    const Box inner = inner_of(ball).value();
    EXPECT_GT(inner.high.x, 0.2f);
    for (const Vec3& position : ball.positions)
        EXPECT_FALSE(glm::all(glm::lessThan(position, inner.high)) && glm::all(glm::greaterThan(position, inner.low)));

    Geometry open = ball;
    open.indices.erase(open.indices.begin() + 3000, open.indices.begin() + 3003);
    EXPECT_FALSE(inner_of(open));
    std::reverse(ball.indices.begin(), ball.indices.end());
    EXPECT_FALSE(inner_of(ball));
}

TEST_F(Occlusion, StillThingsAppearWhenTheCameraTurnsOrTheyMove) {
    const std::string scene = R"(
camera: {position: [0, 9, 0], rotation: [-30, 0, 0], far: 60, spin: 900}
entities: [{name: a, mesh: cube, count: 40000, position: {random: {min: [-300, 0, -300], max: [300, 0, 300]}}}]
timeline: [{at: 0.15, set: {"entities.a[77]": {position: [0, 0, 0], scale: 12}}}])";
    write("scene.yaml", scene);
    const Image stepped =
        load_image(path(bench("scene.yaml --frames 12 --warmup 0 --size 64x64").at(0) + "/picture.png"));
    EXPECT_EQ(image_difference(stepped, render(scene, "--time 0.2")).mean, 0);
}

}  // namespace
}  // namespace helio
