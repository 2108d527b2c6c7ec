#include "engine/features/physics/physics_world.h"

#include "engine/features/physics/proxy.h"
#include "engine/features/physics/rays.h"
#include "engine/features/physics/touches.h"
#include "engine/world/hierarchy.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

/// Two things that have never moved have nothing to report.
struct LayerFilter final : btOverlapFilterCallback {
    bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
        const auto is_still = [](btBroadphaseProxy* handle) {
            return static_cast<btCollisionObject*>(handle->m_clientObject)->isStaticObject();
        };
        return (a->m_collisionFilterGroup & b->m_collisionFilterMask) != 0 &&
               (b->m_collisionFilterGroup & a->m_collisionFilterMask) != 0 && !(is_still(a) && is_still(b));
    }
};

/// Bullet keeps a contact until its points move apart, which those of things that pass through each other may never do.
void find_contacts(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info) {
    const auto& a = *static_cast<btCollisionObject*>(pair.m_pProxy0->m_clientObject);
    const auto& b = *static_cast<btCollisionObject*>(pair.m_pProxy1->m_clientObject);
    if (pair.m_algorithm != nullptr && (a.isActive() || b.isActive()) && !dispatcher.needsResponse(&a, &b)) {
        thread_local btManifoldArray manifolds;
        manifolds.resizeNoInitialize(0);
        pair.m_algorithm->getAllContactManifolds(manifolds);
        for (int i = 0; i < manifolds.size(); ++i) manifolds[i]->clearManifold();
    }
    btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
}

struct LineCollector final : btIDebugDraw {
    void drawLine(const btVector3& from, const btVector3& to, const btVector3& /*color*/) override {
        ends.insert(ends.end(), {from_bullet(from), from_bullet(to)});
    }
    void drawContactPoint(const btVector3& /*point*/, const btVector3& /*normal*/, btScalar /*distance*/, int /*age*/,
                          const btVector3& /*color*/) override {}
    void reportErrorWarning(const char* /*text*/) override {}
    void draw3dText(const btVector3& /*place*/, const char* /*text*/) override {}
    void setDebugMode(int /*mode*/) override {}
    int getDebugMode() const override { return DBG_DrawWireframe; }

    std::vector<Vec3> ends;
};

std::vector<Chunk> physical_chunks(World& world) {
    std::vector<Chunk> chunks = world.entities.chunks(Query::with<Collider, Position, Rotation, Scale>());
    for (const Chunk& chunk : world.entities.chunks(Query::with<Body, Position, Rotation, Scale>())) {
        if (!chunk.has<Collider>()) chunks.push_back(chunk);
    }
    return chunks;
}

Placement placement_of(const EntityStore& store, const Chunk& chunk, std::size_t row) {
    Placement place{chunk.read<Position>()[row].value, chunk.read<Rotation>()[row].value,
                    chunk.read<Scale>()[row].value};
    if (!chunk.has<Family>()) return place;
    const Entity entity = chunk.entities()[row];
    for (Entity above = store.find<Family>(entity)->parent; above; above = store.find<Family>(above)->parent)
        place.scale *= store.find<Scale>(above)->value;
    return {current_transform(store, entity).translation(), world_rotation(store, entity), place.scale};
}

}  // namespace

class PhysicsWorld::Dynamics {
public:
    Dynamics() {
        gCalculateCombinedRestitutionCallback = [](const btCollisionObject* a, const btCollisionObject* b) {
            return std::max(a->getRestitution(), b->getRestitution());
        };
        gCalculateCombinedFrictionCallback = [](const btCollisionObject* a, const btCollisionObject* b) {
            return std::sqrt(a->getFriction() * b->getFriction());
        };
        bullet.getPairCache()->setOverlapFilterCallback(&filter_);
        bullet.setForceUpdateAllAabbs(false);
        broadphase_.setVelocityPrediction(1);  // boxes reach ahead, so the tree changes only every few ticks
        dispatcher_.setNearCallback(find_contacts);
    }

    ~Dynamics() {
        while (!proxies_.empty()) proxies_.pop_back();
    }

    void catch_up(World& world) {
        EntityStore& store = world.entities;
        if (store.restructured_after(moment_)) forget_the_gone(store);
        for (const Chunk& chunk : physical_chunks(world)) {
            if (!chunk.has<Family>() && !chunk.changed_after<Position, Rotation, Scale, Collider, Body>(moment_))
                continue;
            for (std::size_t row = 0; row < chunk.size(); ++row) catch_up(world, chunk, row);
        }
        moment_ = store.mark();
    }

    void step(World& world) {
        displaced_.clear();
        constexpr float kMostSteps = 16;  // beyond that, Bullet's swept spheres take over
        float needed = 1;
        for (const std::unique_ptr<Proxy>& proxy : proxies_)
            needed = proxy ? std::max(needed, proxy->steps_needed()) : needed;
        const float steps = std::ceil(std::min(needed, kMostSteps));
        for (int step = 1; static_cast<float>(step) <= steps; ++step) {
            for (const std::unique_ptr<Proxy>& proxy : proxies_) {
                if (proxy && proxy->is_gliding) proxy->glide(static_cast<float>(step) / steps);
            }
            bullet.stepSimulation(kTickSeconds / steps, 0);
            touches_.gather(dispatcher_);
        }
        world.resources.get<Collisions>() = touches_.changes();
        for (const std::unique_ptr<Proxy>& proxy : proxies_) {
            if (proxy && proxy->is_dynamic() && (proxy->rigid.isActive() || proxy->body.velocity != Vec3(0)))
                write_back(world.entities, *proxy);
        }
        moment_ = world.entities.mark();
    }

    /// Rays go by boxes that a step would otherwise be the first to update.
    void refresh_boxes() {
        for (Proxy* proxy : std::exchange(displaced_, {})) bullet.updateSingleAabb(&proxy->rigid);
    }

private:
    void forget_the_gone(const EntityStore& store) {
        refresh_boxes();
        const ComponentMask physical = component_mask<Collider, Body>();
        for (std::unique_ptr<Proxy>& proxy : proxies_) {
            if (!proxy || (store.alive(proxy->entity) && (store.archetype(proxy->entity).enabled() & physical).any()))
                continue;
            wake_neighbours(*proxy);
            proxy.reset();
        }
    }

    /// What rests on something must fall when that goes.
    void wake_neighbours(Proxy& proxy) {
        struct Waker final : btBroadphaseAabbCallback {
            bool process(const btBroadphaseProxy* handle) override {
                static_cast<btCollisionObject*>(handle->m_clientObject)->activate();
                return true;
            }
        } waker;
        const btBroadphaseProxy& handle = *proxy.rigid.getBroadphaseHandle();
        broadphase_.aabbTest(handle.m_aabbMin, handle.m_aabbMax, waker);
    }

    void catch_up(World& world, const Chunk& chunk, std::size_t row) {
        const Entity entity = chunk.entities()[row];
        const Collider collider =
            chunk.has<Collider>() ? chunk.read<Collider>()[row] : Collider{.layers = {0}, .mask = {0}};
        const Body body = chunk.has<Body>() ? chunk.read<Body>()[row] : Body{.mass = 0};
        const Placement place = placement_of(world.entities, chunk, row);
        if (entity.index >= proxies_.size()) proxies_.resize(entity.index + 1);
        std::unique_ptr<Proxy>& proxy = proxies_[entity.index];

        const bool moved = proxy && proxy->place != place;
        if (proxy && proxy->collider == collider && proxy->place.scale == place.scale &&
            proxy->body.mass == body.mass && !(moved && proxy->rigid.isStaticObject())) {
            if (moved) displaced_.push_back(proxy.get());
            return proxy->update(body, place);
        }
        if (proxy) {
            refresh_boxes();
            wake_neighbours(*proxy);
        }
        const bool moves = moved || (proxy && proxy->rigid.isKinematicObject());
        proxy.reset();
        proxy =
            std::make_unique<Proxy>(bullet, entity, shapes_.make(world, entity, collider, place.scale, body.mass > 0),
                                    collider, body, place, moves);
    }

    static void write_back(EntityStore& store, Proxy& proxy) {
        proxy.read_back();
        Placement local = proxy.place;
        if (const auto* family = store.find<Family>(proxy.entity); family != nullptr && family->parent) {
            local.position = glm::inverse(parent_transform(store, proxy.entity).matrix()) * Vec4(local.position, 1);
            local.rotation = glm::conjugate(world_rotation(store, family->parent)) * local.rotation;
        }
        store.edit<Position>(proxy.entity)->value = local.position;
        store.edit<Rotation>(proxy.entity)->value = local.rotation;
        *store.edit<Body>(proxy.entity) = proxy.body;
    }

    LayerFilter filter_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;

public:
    btDiscreteDynamicsWorld bullet{&dispatcher_, &broadphase_, &solver_, &configuration_};

private:
    std::vector<Proxy*> displaced_;
    ShapeMaker shapes_;
    std::vector<std::unique_ptr<Proxy>> proxies_;  // by entity
    Touches touches_;
    Version moment_ = 0;
};

PhysicsWorld::PhysicsWorld() = default;
PhysicsWorld::~PhysicsWorld() = default;

PhysicsWorld::Dynamics* PhysicsWorld::caught_up(World& world) {
    if (!dynamics_ && !physical_chunks(world).empty()) dynamics_ = std::make_unique<Dynamics>();
    if (dynamics_) dynamics_->catch_up(world);
    return dynamics_.get();
}

void PhysicsWorld::step(World& world) {
    if (Dynamics* dynamics = caught_up(world)) dynamics->step(world);
}

std::optional<Hit> PhysicsWorld::cast(World& world, const Ray& ray) {
    Dynamics* dynamics = caught_up(world);
    if (dynamics == nullptr) return std::nullopt;
    dynamics->refresh_boxes();
    return cast_ray(dynamics->bullet, ray);
}

std::vector<Vec3> PhysicsWorld::outlines(World& /*world*/) {
    if (!dynamics_) return {};
    LineCollector lines;
    btDiscreteDynamicsWorld& bullet = dynamics_->bullet;
    bullet.setDebugDrawer(&lines);
    for (int i = 0; i < bullet.getNumCollisionObjects(); ++i) {
        const btCollisionObject& object = *bullet.getCollisionObjectArray()[i];
        if (Proxy::of(object).collider.shape != ColliderShape::terrain)
            bullet.debugDrawObject(object.getWorldTransform(), object.getCollisionShape(), {0, 0, 0});
    }
    bullet.setDebugDrawer(nullptr);
    return std::move(lines.ends);
}

}  // namespace helio
