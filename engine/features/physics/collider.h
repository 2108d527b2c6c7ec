#pragma once

#include "engine/world/registry.h"

namespace helio {

enum class ColliderShape { box, sphere, capsule, plane, triangle, quad, mesh, terrain, circle, rectangle };

/// Layer 1 is the lowest bit.
struct LayerSet {
    std::uint32_t bits = 1;
    bool operator==(const LayerSet&) const = default;
};

struct Corners {
    std::array<Vec3, 3> points{Vec3(-0.5f, -0.5f, 0), Vec3(0.5f, -0.5f, 0), Vec3(0, 0.5f, 0)};
    bool operator==(const Corners&) const = default;
};

struct Collider {
    ColliderShape shape = ColliderShape::box;
    Factors size;
    Vec3 center{0};
    Corners corners;
    LayerSet layers;
    LayerSet mask{~0u};
    bool trigger = false;

    bool is_flat() const { return shape == ColliderShape::circle || shape == ColliderShape::rectangle; }
    bool operator==(const Collider&) const = default;
};

struct Body {
    float mass = 1;
    Vec3 velocity{0};
    Vec3 angular_velocity{0};
    Vec3 gravity{0, -9.81f, 0};
    float friction = 0.5f;
    float bounce = 0;
    float drag = 0;
    bool upright = false;

    bool operator==(const Body&) const = default;
};

/// The components `collider` and `body`, and the system that moves bodies and finds collisions.
void add_physics(Registry& registry);

}  // namespace helio
