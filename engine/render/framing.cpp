#include "engine/render/framing.h"

#include "engine/render/drawables.h"
#include "engine/world/camera.h"
#include "engine/world/look_at.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

struct Framing {
    Vec3 from{0.45f, 0.35f, 1};
};

std::optional<Conflict> check_framing(const Framing& framing) {
    if (framing.from != Vec3(0)) return std::nullopt;
    return Conflict{"from", "'from' needs a direction; [0, 0, 0] has none"};
}

Type describe(Tag<Framing>) {
    return checked(record<Framing>("framing", field("from", &Framing::from, "The side that the camera is on.")),
                   check_framing)
        .with_shorthand("from");
}

Sphere bounds_of_all(World& world) {
    const auto& meshes = world.resources.get<Meshes>();
    std::vector<Sphere> spheres;
    Box box;
    for (const DrawableChunk& drawable : find_drawables(world)) {
        for (std::size_t row = 0; row < drawable->size(); ++row) {
            const Affine matrix = drawable.matrix(row);
            const Sphere& own = meshes[drawable.mesh(row)].rest_bounds;
            box.add(spheres.emplace_back(Sphere{matrix.transform_point(own.center), own.radius * matrix.stretch()}));
        }
    }
    Sphere all{box.sphere().center};
    for (const Sphere& sphere : spheres)
        all.radius = std::max(all.radius, glm::distance(sphere.center, all.center) + sphere.radius);
    return all.radius > 0 ? all : Sphere{all.center, 1};
}

void frame_cameras(World& world) {
    constexpr float kMargin = 1.05f;
    std::vector<Entity> cameras;
    for (const Chunk& chunk : world.entities.chunks(Query::with<Framing, Camera>()))
        cameras.insert(cameras.end(), chunk.entities().begin(), chunk.entities().end());
    if (cameras.empty()) return;

    const Sphere all = bounds_of_all(world);
    EntityStore& store = world.entities;
    for (const Entity entity : cameras) {
        const Vec3 side = glm::normalize(store.find<Framing>(entity)->from);
        Camera& camera = *store.edit<Camera>(entity);
        const float distance = kMargin * all.radius / std::sin(glm::radians(camera.fov) / 2);
        camera.near = all.radius / 100;
        camera.far = distance + all.radius * 100;
        if (camera.orthographic > 0) camera.orthographic = 2 * kMargin * all.radius;
        store.edit<Position>(entity)->value = all.center + side * distance;
        store.edit<Rotation>(entity)->value = rotation_facing(-side);
        store.set(entity, LookAt{all.center});
    }
    update_hierarchy(world);
}

}  // namespace

void add_framing(Registry& registry) {
    registry.add_component<Framing>(
        "framing", "For a camera: at the start it moves to see every mesh and model, and sets its `near` and `far`.");
    registry.add_system({.name = "framing", .stage = Stage::end_of_update, .start = frame_cameras});
}

}  // namespace helio
