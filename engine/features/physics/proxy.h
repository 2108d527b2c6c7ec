#pragma once

#include "engine/features/physics/shapes.h"

namespace helio {

/// Where an entity is in the world.
struct Placement {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};

    bool operator==(const Placement&) const = default;
};

/// One entity in Bullet's world, with the values that it was last given.
class Proxy {
public:
    Proxy(btDiscreteDynamicsWorld& dynamics, Entity owner, CollisionShape shape, const Collider& given_collider,
          const Body& given_body, const Placement& given_place, bool moves);
    ~Proxy() { dynamics_.removeRigidBody(&rigid); }
    Proxy(const Proxy&) = delete;
    Proxy& operator=(const Proxy&) = delete;

    static const Proxy& of(const btCollisionObject& object) {
        return *static_cast<const Proxy*>(object.getUserPointer());
    }

    bool is_dynamic() const { return body.mass > 0; }

    /// Takes changed values. The shape, the mass and whether it moves at all stay.
    void update(const Body& given_body, const Placement& given_place);

    /// For one that is put in its places: takes it this share of the way from where the last tick left it.
    void glide(float share);

    /// Takes the result of a step into `body` and `place`.
    void read_back();

    /// How many steps a tick needs for it to skip over nothing.
    float steps_needed() const;

    const Entity entity;
    const Collider collider;
    Body body;
    Placement place;
    bool is_gliding = false;

private:
    void apply_body();
    btTransform transform() const {
        return btTransform(to_bullet(place.rotation), to_bullet(place.position + place.rotation * shape_.offset));
    }

    btDiscreteDynamicsWorld& dynamics_;
    CollisionShape shape_;
    btTransform glide_start_;

public:
    btRigidBody rigid;
};

}  // namespace helio
