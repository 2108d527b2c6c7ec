#include "engine/app/controls.h"

#include <algorithm>

#include "engine/world/camera.h"
#include "engine/world/hierarchy.h"
#include "engine/world/look_at.h"

namespace helio {
namespace {

constexpr float kDegreesPerPixel = 0.25f;
constexpr float kDegreesPerSecond = 90;
constexpr float kZoomPerNotch = 1.15f;
constexpr float kNotchesPerSecond = 6;
constexpr float kDefaultDistance = 10;

/// What the user asks for in one frame.
struct Wish {
    Vec3 move{0};  // along the camera's own axes, in seconds of travel
    Vec2 turn{0};  // degrees to the right and down
    float notches = 0;

    bool operator==(const Wish&) const = default;
};

Wish read_wish(const Input& input, float seconds) {
    const auto axis = [&](std::string_view more, std::string_view less) {
        return static_cast<float>(input.down(more)) - static_cast<float>(input.down(less));
    };
    const float haste = input.down("left_shift") || input.down("right_shift") ? 4 : 1;
    const bool dragging = input.down("mouse_left") || input.down("mouse_right");
    return {Vec3(axis("d", "a"), axis("e", "q"), axis("s", "w")) * seconds * haste,
            Vec2(axis("right", "left"), axis("down", "up")) * seconds * kDegreesPerSecond +
                (dragging ? input.motion * kDegreesPerPixel : Vec2(0)),
            input.scroll};
}

/// Keeps the horizon level, and stops at straight up and straight down.
Quat turned(const Quat& rotation, const Vec2& degrees) {
    if (degrees == Vec2(0)) return rotation;
    const Vec3 right = rotation * Vec3(1, 0, 0);
    const float yaw = glm::degrees(std::atan2(-right.z, right.x));
    const float pitch = glm::degrees(std::asin(std::clamp((rotation * Vec3(0, 0, -1)).y, -1.0f, 1.0f)));
    return rotation_from_degrees({std::clamp(pitch - degrees.y, -90.0f, 90.0f), yaw - degrees.x, 0});
}

}  // namespace

bool CameraControls::apply(World& world, const Input& input, float seconds) {
    const Wish wish = read_wish(input, seconds);
    const Entity camera = wish == Wish{} ? Entity{} : active_camera(world);
    EntityStore& store = world.entities;
    if (!camera || store.find<Camera>(camera)->control == Control::none) return false;

    if (std::exchange(camera_, camera) != camera) distance_ = kDefaultDistance;
    if (const LookAt* look = store.find<LookAt>(camera)) {
        const float distance = glm::distance(look->target, store.find<Position>(camera)->value);
        if (distance > 0) distance_ = distance;
        store.remove(camera, component_id<LookAt>());  // it would turn the camera back
    }
    Vec3& position = store.edit<Position>(camera)->value;
    Quat& rotation = store.edit<Rotation>(camera)->value;
    Camera& lens = *store.edit<Camera>(camera);
    if (lens.control == Control::fly) {
        distance_ *= std::pow(kZoomPerNotch, wish.notches);
        rotation = turned(rotation, wish.turn);
        position += rotation * wish.move * (distance_ / 2);
    } else {
        const Vec3 pivot = position + rotation * Vec3(0, 0, -distance_);
        const float zoom = std::pow(kZoomPerNotch, wish.move.z * kNotchesPerSecond - wish.notches);
        distance_ *= zoom;
        lens.orthographic *= zoom;
        rotation = turned(rotation, wish.turn + Vec2(-wish.move.x, wish.move.y) * kDegreesPerSecond);
        position = pivot + rotation * Vec3(0, 0, distance_);
    }
    update_hierarchy(world);
    return true;
}

}  // namespace helio
