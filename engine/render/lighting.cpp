#include "engine/render/lighting.h"

#include "engine/render/light.h"
#include "engine/render/settings.h"
#include "engine/world/hierarchy.h"

namespace helio {

shader::LightingData extract_lighting(World& world) {
    shader::LightingData data{};
    data.ambient = Vec4(world.resources.get<Ambient>().light.rgb, world.resources.get<RenderSettings>().exposure);
    for (const Chunk& chunk : world.entities.chunks(Query::with<Light, Rotation>())) {
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            const Light& light = chunk.read<Light>()[i];
            if (data.counts.x == MOST_SUNS)
                throw InputError("at most {} directional lights can shine at once", MOST_SUNS);
            const Vec3 direction =
                world_rotation(world.entities, chunk.entities()[i]) * Vec3(glm::normalize(glm::dvec3(light.direction)));
            data.suns[data.counts.x++] = {Vec4(-direction, 0), Vec4(light.color.linear() * light.intensity, 0)};
        }
    }
    return data;
}

}  // namespace helio
