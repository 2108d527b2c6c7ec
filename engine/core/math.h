#pragma once

#include <glm/gtc/quaternion.hpp>

#include <array>

namespace helio {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;

/// A width and a height in pixels.
struct Size {
    int width = 0;
    int height = 0;

    bool empty() const { return width <= 0 || height <= 0; }
    float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
    std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    auto operator<=>(const Size&) const = default;
};

/// The top three rows of a 4x4 transform, whose last row is always (0, 0, 0, 1).
struct Affine {
    std::array<Vec4, 3> rows{Vec4(1, 0, 0, 0), Vec4(0, 1, 0, 0), Vec4(0, 0, 1, 0)};

    /// Scales, then rotates, then moves.
    static Affine from(const Vec3& position, const Quat& rotation, const Vec3& scale);

    Vec3 translation() const { return {rows[0].w, rows[1].w, rows[2].w}; }
    Vec3 transform_point(const Vec3& point) const;

    Mat4 matrix() const { return glm::transpose(Mat4(rows[0], rows[1], rows[2], Vec4(0, 0, 0, 1))); }

    /// No length grows by more than this factor. Exact unless the transform shears.
    float stretch() const;

    /// Whether it turns a right hand into a left one.
    bool mirrors() const;

    Affine operator*(const Affine& inner) const;
};

/// Rolls about Z, then pitches about X, then yaws about Y.
Quat rotation_from_degrees(const Vec3& degrees);

/// The reverse, with the pitch between -90 and 90.
Vec3 degrees_of(const Quat& rotation);

/// Points -Z along `direction`, with +Y as near to up as it can be. No direction gives no rotation.
Quat rotation_facing(const Vec3& direction);

}  // namespace helio
