#pragma once

#include "engine/features/sky/sky_layer.h"

namespace helio {

/// Draws the skybox, and lights surfaces with it.
class SkyFeature final : public RenderFeature {
public:
    static bool is_used(World& world) { return world.resources.get<Skybox>().sky.exists(); }

    explicit SkyFeature(RenderContext& context);

    void prepare() override;
    void draw_ahead() override;
    void draw(Layer layer, RenderTarget& target) override;

private:
    RenderContext& context_;
    const Skybox& skybox_;
    SampledTexture reflectance_;
    std::deque<SkyLayer> layers_;
};

}  // namespace helio
