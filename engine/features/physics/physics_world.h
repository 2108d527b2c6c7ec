#pragma once

#include "engine/world/contacts.h"
#include "engine/world/world.h"

namespace helio {

/// The resource that keeps Bullet's world in step with the entities. It makes that world when one first needs it.
class PhysicsWorld {
public:
    PhysicsWorld();
    ~PhysicsWorld();

    /// Advances by one tick, and fills the world's Collisions.
    void step(World& world);

    std::optional<Hit> cast(World& world, const Ray& ray);
    std::vector<Vec3> outlines(World& world);

private:
    class Dynamics;

    /// Null while there has never been a collider or a body.
    Dynamics* caught_up(World& world);

    std::unique_ptr<Dynamics> dynamics_;
};

}  // namespace helio
