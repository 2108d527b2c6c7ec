#include "engine/features/physics/shapes.h"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletCollision/CollisionShapes/btShapeHull.h>

#include <glm/gtx/component_wise.hpp>

#include "engine/render/model.h"
#include "engine/world/height_field.h"

namespace helio {
namespace {

constexpr float kThinnest = 1e-3f;

CollisionShape box(const Vec3& half) {
    return {std::make_unique<btBoxShape>(to_bullet(glm::max(half, kThinnest))), {}, glm::compMin(half)};
}

CollisionShape sphere(float radius) {
    return {std::make_unique<btSphereShape>(std::max(radius, kThinnest)), {}, radius};
}

/// Centred on its points' box, which a body turns about.
CollisionShape hull(std::span<const Vec3> points, const Vec3& size) {
    constexpr int kMostPoints = 100;
    Box bounds;
    for (const Vec3& point : points) bounds.add({point * size});
    const Vec3 middle = bounds.sphere().center;
    auto shape = std::make_unique<btConvexHullShape>();
    shape->setMargin(kThinnest);
    for (const Vec3& point : points) shape->addPoint(to_bullet(point * size - middle), false);
    shape->recalcLocalAabb();
    if (btShapeHull outline(shape.get()); shape->getNumPoints() > kMostPoints && outline.buildHull(0, 1)) {
        shape = std::make_unique<btConvexHullShape>(&outline.getVertexPointer()->x(), outline.numVertices());
        shape->setMargin(kThinnest);
        shape->recalcLocalAabb();
    }
    return {std::move(shape), middle, glm::compMin(bounds.high - middle)};
}

CollisionShape terrain_shape(World& world, Entity entity, const Vec3& size) {
    const auto* field = world.entities.find<HeightField>(entity);
    if (field == nullptr) throw InputError("a terrain collider needs a 'terrain' on the same entity");
    const Raster<float>& grid = field->heights.in(world.resources).get().content;
    const Mat4 from_grid = field->from_grid(grid.size);
    auto shape = std::make_unique<btHeightfieldTerrainShape>(grid.size.width, grid.size.height, grid.pixels.data(),
                                                             0.0f, 1.0f, 1, false);
    shape->setLocalScaling(to_bullet(Vec3(from_grid[0].x, from_grid[1].y, from_grid[2].z) * size));
    return {std::move(shape), {0, (from_grid[3].y + from_grid[1].y / 2) * size.y, 0}};
}

const MeshData& mesh_of(World& world, Entity entity) {
    const auto* model = world.entities.find<ModelRef>(entity);
    const MeshRef* mesh = model != nullptr ? &model->mesh : world.entities.find<MeshRef>(entity);
    if (mesh == nullptr) throw InputError("a mesh collider needs a 'mesh' or a 'model' on the same entity");
    return *world.resources.get<Meshes>()[*mesh].data;
}

}  // namespace

/// Bullet's triangle meshes can't be pushed, so a body gets the hull around its mesh.
CollisionShape ShapeMaker::mesh_shape(const MeshData& data, const Vec3& size, bool is_dynamic) {
    const Geometry rest = data.rig.clips.empty() ? Geometry() : at_rest(data.geometry, data.rig);
    const Geometry& geometry = data.rig.clips.empty() ? data.geometry : rest;
    if (is_dynamic) return hull(geometry.positions, size);

    Triangles& triangles = triangles_[&data];
    if (!triangles.tree) {
        for (const MeshPart& part : geometry.parts) {
            const auto corner = [&](std::uint32_t i) {
                return to_bullet(geometry.positions[geometry.indices[part.first_index + i]]);
            };
            for (std::uint32_t i = 0; part.topology == gpu::Topology::triangles && i < part.index_count; i += 3)
                triangles.mesh.addTriangle(corner(i), corner(i + 1), corner(i + 2));
        }
        if (triangles.mesh.getNumTriangles() == 0) throw InputError("a mesh collider needs a mesh with triangles");
        triangles.tree = std::make_unique<btBvhTriangleMeshShape>(&triangles.mesh, false);
    }
    return {std::make_unique<btScaledBvhTriangleMeshShape>(triangles.tree.get(), to_bullet(size))};
}

CollisionShape ShapeMaker::make(World& world, Entity entity, const Collider& collider, const Vec3& scale,
                                bool is_dynamic) {
    const Vec3 size = collider.size.value * scale;
    const Vec3 half = glm::abs(size) / 2.0f;
    const float girth = std::max(half.x, half.z);
    if (is_dynamic && (collider.shape == ColliderShape::plane || collider.shape == ColliderShape::terrain))
        throw InputError("a plane or terrain collider can't have a body with a mass");

    CollisionShape made;
    switch (collider.shape) {
        case ColliderShape::box: made = box(half); break;
        case ColliderShape::sphere: made = sphere(glm::compMax(half)); break;
        case ColliderShape::capsule:
            made = {
                std::make_unique<btCapsuleShape>(std::max(girth, kThinnest), std::max(4 * half.y - 2 * girth, 0.0f)),
                {},
                girth};
            break;
        case ColliderShape::plane: made = {std::make_unique<btStaticPlaneShape>(btVector3(0, 1, 0), 0.0f)}; break;
        case ColliderShape::triangle: made = hull(collider.corners.points, size); break;
        case ColliderShape::quad: made = box({half.x, half.y, 0}); break;
        case ColliderShape::mesh: made = mesh_shape(mesh_of(world, entity), size, is_dynamic); break;
        case ColliderShape::terrain: made = terrain_shape(world, entity, size); break;
        case ColliderShape::circle: made = sphere(std::max(half.x, half.y)); break;
        // So deep that the shortest way out of it is never along Z.
        case ColliderShape::rectangle: made = box({half.x, half.y, 2 * std::max(half.x, half.y)}); break;
    }
    made.offset += collider.center * scale;
    return made;
}

}  // namespace helio
