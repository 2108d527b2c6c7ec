#include "engine/features/physics/proxy.h"

namespace helio {

static btRigidBody::btRigidBodyConstructionInfo construction(btCollisionShape& shape, float mass,
                                                             const btTransform& transform) {
    btVector3 inertia(0, 0, 0);
    if (mass > 0) shape.calculateLocalInertia(mass, inertia);
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape, inertia);
    info.m_startWorldTransform = transform;
    // Bullet's own limit would stop anything slower than 0.8 m/s.
    info.m_linearSleepingThreshold = info.m_angularSleepingThreshold = 0.02f;
    return info;
}

Proxy::Proxy(btDiscreteDynamicsWorld& dynamics, Entity owner, CollisionShape shape, const Collider& given_collider,
             const Body& given_body, const Placement& given_place, bool moves)
    : entity(owner),
      collider(given_collider),
      body(given_body),
      place(given_place),
      dynamics_(dynamics),
      shape_(std::move(shape)),
      glide_start_(transform()),
      rigid(construction(*shape_.shape, body.mass, transform())) {
    rigid.setUserPointer(this);
    rigid.setContactProcessingThreshold(1e-3f);  // solving a contact across a gap would take speed from its bounce
    rigid.setFlags(rigid.getFlags() | BT_DISABLE_WORLD_GRAVITY);
    const int kind = is_dynamic() ? 0
                     : moves      ? btCollisionObject::CF_KINEMATIC_OBJECT
                                  : btCollisionObject::CF_STATIC_OBJECT;
    rigid.setCollisionFlags(kind | (collider.trigger ? btCollisionObject::CF_NO_CONTACT_RESPONSE : 0));
    if (is_dynamic() && !collider.trigger) {
        rigid.setCcdMotionThreshold(1.5f * shape_.thickness);
        rigid.setCcdSweptSphereRadius(0.8f * shape_.thickness);
    }
    apply_body();
    dynamics.addRigidBody(&rigid, static_cast<int>(collider.layers.bits), static_cast<int>(collider.mask.bits));
    if (rigid.isKinematicObject()) rigid.forceActivationState(DISABLE_DEACTIVATION);
}

void Proxy::apply_body() {
    const Vec3 moving = collider.is_flat() ? Vec3(1, 1, 0) : Vec3(1);
    const Vec3 turning = collider.is_flat() ? Vec3(0, 0, 1) : Vec3(1);
    rigid.setFriction(body.friction);
    rigid.setRestitution(body.bounce);
    if (!is_dynamic()) return;
    rigid.setLinearFactor(to_bullet(moving));
    rigid.setAngularFactor(to_bullet(body.upright ? Vec3(0) : turning));
    rigid.setLinearVelocity(to_bullet(body.velocity * moving));
    rigid.setAngularVelocity(to_bullet(glm::radians(body.angular_velocity) * turning));
    rigid.setGravity(to_bullet(body.gravity));
    rigid.setDamping(body.drag, body.drag);
    rigid.activate();
}

void Proxy::update(const Body& given_body, const Placement& given_place) {
    if (std::exchange(body, given_body) != given_body) apply_body();
    if (std::exchange(place, given_place) == given_place) return;
    if (is_dynamic()) {
        rigid.setCenterOfMassTransform(transform());
        rigid.activate();
    } else {
        rigid.setWorldTransform(transform());  // for rays; a step starts from where it was
        is_gliding = true;
    }
}

void Proxy::glide(float share) {
    if (share < 1) {
        const btTransform end = transform();
        rigid.setWorldTransform(btTransform(glide_start_.getRotation().slerp(end.getRotation(), share),
                                            glide_start_.getOrigin().lerp(end.getOrigin(), share)));
        return;
    }
    rigid.setWorldTransform(glide_start_ = transform());
    is_gliding = false;
}

void Proxy::read_back() {
    place.rotation = from_bullet(rigid.getOrientation());
    place.position = from_bullet(rigid.getCenterOfMassPosition()) - place.rotation * shape_.offset;
    body.velocity = from_bullet(rigid.getLinearVelocity());
    body.angular_velocity = glm::degrees(from_bullet(rigid.getAngularVelocity()));
}

float Proxy::steps_needed() const {
    constexpr float kThinnestThatCounts = 0.02f;
    return is_dynamic() ? glm::length(body.velocity) * kTickSeconds / std::max(shape_.thickness, kThinnestThatCounts)
                        : 0;
}

}  // namespace helio
