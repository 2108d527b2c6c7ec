#include "engine/render/light.h"

#include "engine/world/census.h"
#include "engine/world/hierarchy.h"
#include "engine/world/registry.h"
#include "engine/world/transform.h"
#include "shaders/layout.h"

namespace helio {

static Type describe(Tag<LightType>) {
    return choice<LightType>("light type", {"directional", "point", "spot"});
}

static Type describe(Tag<Toggle>) {
    return indirect<Toggle>(type_of<bool>(), [](Reader& reader, const Node& node, Toggle& toggle) {
        bool on = false;
        reader.read(node, on);
        toggle = on ? Toggle::on : Toggle::off;
        reader.note_place(&toggle, sizeof toggle);
    });
}

static std::optional<Conflict> check_light(const Light& light) {
    if (light.direction != Vec3(0)) return std::nullopt;
    return Conflict{"direction", "a light needs a direction; [0, 0, 0] has none"};
}

static Type describe(Tag<Light>) {
    Type type =
        checked(
            record<Light>(
                "light",
                field("type", &Light::type,
                      "A directional light is as bright everywhere, like the sun. The others fall off by the "
                      "inverse square."),
                field("color", &Light::color, "The light's colour."),
                field("intensity", &Light::intensity,
                      "1 turns a white matte surface that faces it white; for a point or spot light, one metre away.")
                    .at_least(0),
                field("direction", &Light::direction, "Where it shines to. It turns with the entity."),
                field("range", &Light::range,
                      "Where a point or spot light has faded out. With 0, where it has fallen to 1/512.")
                    .at_least(0),
                field("angle", &Light::angle, "The full width of a spot light's cone in degrees.").between(0.1, 170),
                field("softness", &Light::softness, "The share of that cone over which it fades.").between(0, 1),
                field("shadows", &Light::shadows, "If left out, only a directional light casts them.")),
            check_light)
            .with_shorthand("type");
    type.read = [](Reader& reader, const Node& node, void* value, const Range&) {
        reader.read_fields(type_of<Light>(), node, value);
        if (!static_cast<Light*>(value)->is_sun() || node.find("type") != nullptr || reader.is_changing()) return;
        for (const char* key : {"range", "angle"}) {
            if (const Node* given = node.find(key))
                reader.error(given->key_where, "a directional light has no '{}'; add 'type: point' or 'type: spot'",
                             key);
        }
    };
    return type;
}

Sphere PlacedLight::reach() const {
    const float cosine = std::cos(glm::radians(light.angle) / 2);
    if (light.type != LightType::spot || cosine < 0.5f) return {position, light.range};
    const float radius = light.range / (2 * cosine);
    return {position + light.direction * radius, radius};
}

Lights extract_lights(World& world) {
    constexpr float kFaintest = 1.0f / 512;
    Lights lights;
    for (const Chunk& chunk : world.entities.chunks(Query::with<Light, Position, Rotation, Scale>())) {
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            const Entity entity = chunk.entities()[i];
            Light light = chunk.read<Light>()[i];
            if (!light.is_sun() && light.intensity == 0) continue;
            if (light.direction == Vec3(0)) light.direction = Light().direction;  // on the way between two opposites
            light.direction =
                world_rotation(world.entities, entity) * Vec3(glm::normalize(glm::dvec3(light.direction)));
            if (light.range == 0) light.range = std::sqrt(light.intensity / kFaintest);
            (light.is_sun() ? lights.suns : lights.lamps)
                .push_back({light, world_transform(world.entities, entity).translation(),
                            light.color.linear() * light.intensity});
        }
    }
    if (lights.suns.size() > MOST_SUNS)
        throw InputError("at most {} directional lights can shine at once, not {}", MOST_SUNS, lights.suns.size());
    return lights;
}

void add_lights(Registry& registry) {
    registry.add_component<Light>("light", "Makes the entity shine.");
}

}  // namespace helio
