#include "engine/assets/shapes.h"

#include <gtest/gtest.h>

#include <numbers>

namespace helio {
namespace {

TEST(Shapes, FaceOutwardsAndEncloseTheRightVolume) {
    constexpr double kPi = std::numbers::pi;
    const std::vector<std::pair<Shape, double>> volumes{{Shape::cube, 1},
                                                        {Shape::sphere, kPi / 6},
                                                        {Shape::cylinder, kPi / 4},
                                                        {Shape::cone, kPi / 12},
                                                        {Shape::capsule, kPi / 6 + kPi / 4},
                                                        {Shape::plane, 0},
                                                        {Shape::quad, 0}};
    for (const auto& [shape, expected] : volumes) {
        const Geometry mesh = make_shape(shape, 128);
        double volume = 0;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return mesh.positions[mesh.indices[i + k]]; };
            const Vec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
            volume += glm::dot(corner(0), area) / 6;
            ASSERT_GT(glm::dot(glm::normalize(area), mesh.normals[mesh.indices[i]]), 0.99);
        }
        EXPECT_NEAR(volume, expected, 0.002) << static_cast<int>(shape);
    }
}

}  // namespace
}  // namespace helio
