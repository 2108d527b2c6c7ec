#include "engine/features/sky/sky_feature.h"

#include "engine/features/sky/panoramas.h"

namespace helio {

SkyFeature::SkyFeature(RenderContext& context)
    : context_(context),
      skybox_(context.world.resources.get<Skybox>()),
      reflectance_(context.device, draw_reflectance(), gpu::Format::rgba32f, {}) {
    layers_.emplace_back(context, skybox_.sky, SLOT_SKY_LIGHT);
    if (skybox_.next.exists()) layers_.emplace_back(context, skybox_.next, SLOT_SKY_LIGHT + 1);
    context.share(reflectance_.at(SLOT_REFLECTANCE));
    context.define("SKIES", static_cast<int>(layers_.size()));
}

void SkyFeature::prepare() {
    context_.profiler.measure(Work::prepare, "sky", [&] {
        std::vector<PlacedLight>& suns = context_.lights.suns;
        const Quat turn = rotation_from_degrees({0, skybox_.rotation, 0});
        PlacedLight sun = suns.empty() ? PlacedLight{{.intensity = 2.5f, .direction = glm::normalize(Vec3(-1, -2, -1))}}
                                       : suns.front();
        sun.light.direction = glm::conjugate(turn) * sun.light.direction;

        Vec4& sky = context_.lighting.sky = {0, 0, std::cos(glm::radians(skybox_.rotation)),
                                             std::sin(glm::radians(skybox_.rotation))};
        Vec3 let_through(0);
        for (int i = 0; i < std::ssize(layers_); ++i) {
            SkyLayer& layer = layers_[static_cast<std::size_t>(i)];
            const float share = i == 0 ? 1 - skybox_.fade : skybox_.fade;
            let_through += share * layer.prepare(sun, i == 0 ? 1 : share);
            sky[i] = share * layer.strength();
        }
        if (!suns.empty()) suns.front().color *= let_through;
    });
}

void SkyFeature::draw_ahead() {
    for (SkyLayer& layer : layers_) layer.draw_light();
}

void SkyFeature::draw(Layer layer, RenderTarget& /*target*/) {
    if (layer != Layer::backdrop || !(skybox_.visible || context_.priming)) return;
    context_.timed("sky", [&] {
        if (skybox_.fade < 1 || context_.priming) layers_.front().draw_backdrop();
        if (layers_.size() > 1 && (skybox_.fade > 0 || context_.priming)) layers_.back().draw_backdrop();
    });
}

}  // namespace helio
