#include "engine/render/model.h"

#include "engine/core/text.h"
#include "engine/render/model_reader.h"

namespace helio {

const Rig::Clip* clip_of(const ModelRef& model, const Rig& rig, const Labels& names) {
    if (!model.animation) return rig.clips.empty() ? nullptr : &rig.clips.front();
    const std::string& name = names[model.animation];
    const auto clip =
        std::find_if(rig.clips.begin(), rig.clips.end(), [&](const Rig::Clip& other) { return other.name == name; });
    return clip == rig.clips.end() ? nullptr : &*clip;
}

float clip_time(const ModelRef& model, const Rig::Clip& clip) {
    const double time = model.time.seconds;
    return static_cast<float>(model.loop && clip.duration > 0 ? time - std::floor(time / clip.duration) * clip.duration
                                                              : time);
}

static void advance_clips(World& world) {
    const auto& meshes = world.resources.get<Meshes>();
    const auto& names = world.resources.get<Labels>();
    if (!meshes.has_clips()) return;
    world.each_chunk(Query::with<ModelRef>(), [&](const Chunk& chunk) {
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            // Models that stand still are not written, so that what was prepared for them stays valid.
            const ModelRef& model = chunk.read<ModelRef>()[i];
            if (model.speed == 0 || clip_of(model, meshes[model.mesh].data->rig, names) == nullptr) continue;
            chunk.write<ModelRef>()[i].time.seconds += double{model.speed} / kTicksPerSecond;
        }
    });
}

void add_models(Registry& registry) {
    registry.add_component<ModelRef>("model", "A model file or a generated plant, with its own materials.");
    registry.add_system({.name = "animation", .run = advance_clips});
}

}  // namespace helio
