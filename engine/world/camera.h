#pragma once

#include "engine/core/math.h"
#include "engine/ecs/entity.h"
#include "engine/schema/node.h"
#include "engine/schema/type.h"

namespace helio {

class Registry;
class World;

enum class Control { fly, orbit, none };

/// Looks along its entity's -Z.
struct Camera {
    float fov = 60;
    float near = 0.1f;
    float far = 1000;
    float orthographic = 0;
    Control control = Control::fly;
};

Type describe(Tag<Camera>);

/// Turns the top-level `camera` into an entity's keys: those of a Camera move down into its `camera`.
Node expand_camera(const Node& shorthand);

/// The resource that says which camera to look through.
struct ChosenCamera {
    Entity entity;
};

/// The chosen camera. If that is gone or disabled: the one named "camera", or else the first. Null if there is none.
Entity active_camera(World& world);

void add_cameras(Registry& registry);

}  // namespace helio
