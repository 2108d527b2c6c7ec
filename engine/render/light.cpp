#include "engine/render/light.h"

#include "engine/world/registry.h"

namespace helio {

static Type describe(Tag<LightType>) {
    return choice<LightType>("light type", {"directional"});
}

static std::optional<Conflict> check_light(const Light& light) {
    if (light.direction != Vec3(0)) return std::nullopt;
    return Conflict{"direction", "a light needs a direction; [0, 0, 0] has none"};
}

static Type describe(Tag<Light>) {
    return checked(
               record<Light>("light",
                             field("type", &Light::type, "A directional light is as bright everywhere, like the sun."),
                             field("color", &Light::color, "The light's colour."),
                             field("intensity", &Light::intensity, "1 turns a white matte surface that faces it white.")
                                 .at_least(0),
                             field("direction", &Light::direction, "Where it shines to. It turns with the entity."),
                             field("shadows", &Light::shadows, "Accepted, but no shadows are drawn yet.")),
               check_light)
        .with_shorthand("type");
}

void add_lights(Registry& registry) {
    registry.add_component<Light>("light", "Makes the entity shine.");
}

}  // namespace helio
