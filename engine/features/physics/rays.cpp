// Bullet meets a convex shape by iterating, to about a centimetre. Spheres and boxes have exact answers, so they get
// those.

#include "engine/features/physics/rays.h"

#include "engine/features/physics/proxy.h"

namespace helio {
namespace {

/// In a shape's own space.
struct Entry {
    float distance;
    Vec3 normal;
};

std::optional<Entry> enter_sphere(const Vec3& origin, const Vec3& direction, float radius) {
    const float nearest = -glm::dot(origin, direction);
    const Vec3 miss = origin + direction * nearest;
    const float spare = radius * radius - glm::dot(miss, miss);
    if (spare < 0) return std::nullopt;
    return Entry{nearest - std::sqrt(spare), (miss - direction * std::sqrt(spare)) / radius};
}

std::optional<Entry> enter_box(const Vec3& origin, const Vec3& direction, const Vec3& half) {
    Entry entry{-std::numeric_limits<float>::infinity()};
    float exit = std::numeric_limits<float>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const float side = std::copysign(1.0f, direction[axis]);
        const float near = (-side * half[axis] - origin[axis]) / direction[axis];
        exit = std::min(exit, (side * half[axis] - origin[axis]) / direction[axis]);
        if (!(near > entry.distance)) continue;
        entry = {near, Vec3(0)};
        entry.normal[axis] = -side;
    }
    return entry.distance <= exit ? std::optional(entry) : std::nullopt;
}

class Search final : public btCollisionWorld::ClosestRayResultCallback {
public:
    explicit Search(const Ray& ray)
        : ClosestRayResultCallback(to_bullet(ray.origin), to_bullet(ray.origin + ray.direction * ray.range)),
          ray_(ray) {}

    /// Bullet asks this for each object whose box the ray crosses, and tests those that it is told to.
    bool needsCollision(btBroadphaseProxy* handle) const override {
        const Proxy& proxy = Proxy::of(*static_cast<btCollisionObject*>(handle->m_clientObject));
        if (proxy.collider.trigger || (proxy.collider.layers.bits & ray_.mask) == 0) return false;
        const btCollisionShape& shape = *proxy.rigid.getCollisionShape();
        if (shape.getShapeType() != SPHERE_SHAPE_PROXYTYPE && shape.getShapeType() != BOX_SHAPE_PROXYTYPE) return true;

        const btTransform& transform = proxy.rigid.getWorldTransform();
        const Vec3 origin = from_bullet(transform.invXform(m_rayFromWorld));
        const Vec3 direction = from_bullet(to_bullet(ray_.direction) * transform.getBasis());
        const std::optional<Entry> entry =
            shape.getShapeType() == SPHERE_SHAPE_PROXYTYPE
                ? enter_sphere(origin, direction, static_cast<const btSphereShape&>(shape).getRadius())
                : enter_box(origin, direction,
                            from_bullet(static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin()));
        if (entry) offer(proxy.entity, entry->distance, transform.getBasis() * to_bullet(entry->normal));
        return false;
    }

    btScalar addSingleResult(btCollisionWorld::LocalRayResult& result, bool in_world) override {
        const btScalar fraction = ClosestRayResultCallback::addSingleResult(result, in_world);
        if (fraction > 0)
            offer(Proxy::of(*result.m_collisionObject).entity, fraction * ray_.range, m_hitNormalWorld.normalized());
        return fraction;
    }

    mutable std::optional<Hit> nearest;

private:
    void offer(Entity entity, float distance, const btVector3& normal) const {
        if (distance >= 0 && distance <= (nearest ? nearest->distance : ray_.range))
            nearest = {entity, distance, ray_.origin + ray_.direction * distance, from_bullet(normal)};
    }

    Ray ray_;
};

}  // namespace

std::optional<Hit> cast_ray(btCollisionWorld& world, const Ray& ray) {
    if (ray.direction == Vec3(0) || !(ray.range > 0)) return std::nullopt;
    Search search({ray.origin, glm::normalize(glm::dvec3(ray.direction)), std::min(ray.range, 1e6f), ray.mask});
    world.rayTest(search.m_rayFromWorld, search.m_rayToWorld, search);
    return search.nearest;
}

}  // namespace helio
