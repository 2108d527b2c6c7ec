#pragma once

#include "engine/features/physics/bullet.h"
#include "engine/features/physics/collider.h"
#include "engine/render/mesh.h"

namespace helio {

struct CollisionShape {
    std::unique_ptr<btCollisionShape> shape;
    Vec3 offset{0};       ///< Of the shape's origin from the entity's, before the entity's rotation.
    float thickness = 0;  ///< From its middle to its nearest side.
};

/// Makes shapes, and keeps the triangles that they share. It must outlive them.
class ShapeMaker {
public:
    /// Throws an InputError if the entity lacks what the shape is made from.
    CollisionShape make(World& world, Entity entity, const Collider& collider, const Vec3& scale, bool is_dynamic);

private:
    struct Triangles {
        btTriangleMesh mesh;
        std::unique_ptr<btBvhTriangleMeshShape> tree;
    };

    CollisionShape mesh_shape(const MeshData& data, const Vec3& size, bool is_dynamic);

    std::map<const MeshData*, Triangles> triangles_;
};

}  // namespace helio
