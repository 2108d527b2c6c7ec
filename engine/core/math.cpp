#include "engine/core/math.h"

#include <glm/gtx/euler_angles.hpp>

#include <algorithm>
#include <cmath>

namespace helio {

Affine Affine::from(const Vec3& position, const Quat& rotation, const Vec3& scale) {
    const Mat3 turn = glm::transpose(glm::mat3_cast(rotation));
    return {{Vec4(turn[0] * scale, position.x), Vec4(turn[1] * scale, position.y), Vec4(turn[2] * scale, position.z)}};
}

Vec3 Affine::transform_point(const Vec3& point) const {
    const Vec4 full(point, 1);
    return {glm::dot(rows[0], full), glm::dot(rows[1], full), glm::dot(rows[2], full)};
}

float Affine::stretch() const {
    // Gershgorin's bound on the largest eigenvalue of MᵀM.
    const Mat3 transposed(rows[0], rows[1], rows[2]);
    const Mat3 gram = transposed * glm::transpose(transposed);
    const Vec3 sums = glm::abs(gram[0]) + glm::abs(gram[1]) + glm::abs(gram[2]);
    return std::sqrt(std::max({sums.x, sums.y, sums.z}));
}

bool Affine::mirrors() const {
    return glm::determinant(Mat3(rows[0], rows[1], rows[2])) < 0;
}

Affine Affine::operator*(const Affine& inner) const {
    Affine product = *this;
    for (Vec4& row : product.rows) {
        row = row.x * inner.rows[0] + row.y * inner.rows[1] + row.z * inner.rows[2] + Vec4(0, 0, 0, row.w);
    }
    return product;
}

Quat rotation_from_degrees(const Vec3& degrees) {
    const Vec3 radians = glm::radians(degrees);
    return glm::angleAxis(radians.y, Vec3(0, 1, 0)) * glm::angleAxis(radians.x, Vec3(1, 0, 0)) *
           glm::angleAxis(radians.z, Vec3(0, 0, 1));
}

Vec3 degrees_of(const Quat& rotation) {
    Vec3 angles;
    glm::extractEulerAngleYXZ(glm::mat4_cast(rotation), angles.y, angles.x, angles.z);
    return glm::degrees(angles) + 0.0f;  // without negative zeros
}

Quat rotation_facing(const Vec3& direction) {
    // Angles, unlike a cross product with "up", are still defined when looking straight up or down.
    const float level = std::hypot(direction.x, direction.z);
    const float yaw = level > 0 ? std::atan2(-direction.x, -direction.z) : 0;
    return rotation_from_degrees(glm::degrees(Vec3(std::atan2(direction.y, level), yaw, 0)));
}

}  // namespace helio
