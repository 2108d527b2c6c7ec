#pragma once

// Where physics and its users meet.

#include <functional>
#include <optional>
#include <vector>

#include "engine/core/math.h"
#include "engine/ecs/entity.h"

namespace helio {

class World;

/// Two colliders began or ceased to touch.
struct Collision {
    Entity first;
    Entity second;
    Vec3 point{0};   ///< Where they touched first, or last.
    Vec3 normal{0};  ///< From the second toward the first.
    bool entered = true;
};

/// The resource that holds this tick's collisions, from the end of the update stage on. Either entity may be gone.
struct Collisions : std::vector<Collision> {};

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};  ///< Of any length but 0.
    float range = 10'000;
    std::uint32_t mask = ~0u;  ///< Layer 1 is its lowest bit.
};

struct Hit {
    Entity entity;
    float distance = 0;
    Vec3 point{0};
    Vec3 normal{0};
};

/// The resource that answers questions about colliders. Not from parallel code.
struct ColliderQueries {
    /// The nearest collider that is not a trigger, and that the ray does not start inside.
    std::function<std::optional<Hit>(World&, const Ray&)> cast;

    /// The ends of the lines that outline all colliders, in pairs.
    std::function<std::vector<Vec3>(World&)> outlines;
};

}  // namespace helio
