#include "engine/world/camera.h"

#include "engine/world/registry.h"
#include "engine/world/transform.h"

namespace helio {

static Type describe(Tag<Control>) {
    return choice<Control>("control", {"fly", "orbit", "none"});
}

static std::optional<Conflict> check_camera(const Camera& camera) {
    if (camera.near < camera.far) return std::nullopt;
    return Conflict{"near",
                    fmt::format("'near' must be above 0 and below 'far' ({}), not {}", camera.far, camera.near)};
}

Type describe(Tag<Camera>) {
    return checked(
        record<Camera>(
            "camera", field("fov", &Camera::fov, "Vertical field of view in degrees.").between(0.01, 179),
            field("near", &Camera::near, "The nearest distance drawn.").above(0),
            field("far", &Camera::far, "The farthest distance drawn.").above(0),
            field("orthographic", &Camera::orthographic, "The height of a parallel view in metres. 0 is perspective.")
                .at_least(0),
            field("control", &Camera::control, "How keys and the mouse move it in `player run`.")),
        check_camera);
}

Node expand_camera(const Node& shorthand) {
    if (!shorthand.is_map()) return shorthand;
    const std::vector<std::string_view> own = type_of<Camera>().field_names();
    Node entry{.kind = Node::Kind::map, .where = shorthand.where};
    for (const Node& value : shorthand.children) {
        const bool is_own = std::find(own.begin(), own.end(), value.key) != own.end();
        Node& parent = is_own ? entry.ensure("camera", value.key_where) : entry;
        parent.ensure(value.key, value.key_where).assign(value);
    }
    return entry;
}

Entity active_camera(World& world) {
    const Query cameras = Query::with<Camera, Position, Rotation, Scale>();
    for (const Entity entity : {world.resources.get<ChosenCamera>().entity, world.find("camera")}) {
        if (world.entities.alive(entity) && cameras.matches(world.entities.archetype(entity))) return entity;
    }
    const std::vector<Chunk> chunks = world.entities.chunks(cameras);
    return chunks.empty() ? Entity{} : chunks.front().entities().front();
}

void add_cameras(Registry& registry) {
    registry.add_component<Camera>("camera", "Makes the entity a point of view.");
}

}  // namespace helio
