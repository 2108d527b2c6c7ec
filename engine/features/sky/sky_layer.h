#pragma once

#include "engine/features/sky/skybox.h"
#include "engine/render/context.h"

namespace helio {

/// One sky on the device: its picture, and the blurred cube that surfaces are lit by.
class SkyLayer {
public:
    SkyLayer(RenderContext& context, const SkySource& source, int light_slot);

    /// `sun` is as it would shine without an atmosphere, turned into the sky's frame. Returns the share of its light
    /// that gets through.
    Vec3 prepare(const PlacedLight& sun, float opacity);

    /// What its pictures are multiplied by.
    float strength() const { return data_.amounts.x; }

    /// Blurs the sky again if it has changed.
    void draw_light();
    void draw_backdrop() { context_.submit(backdrop_); }

private:
    bool is_atmosphere() const { return source_.preset == SkyPreset::atmosphere; }
    void upload_faces(const Faces& faces);
    void update_atmosphere(const PlacedLight& sun);
    gpu::Pipeline pipeline(const std::string& fragment, bool from_faces, std::optional<gpu::Blend> backdrop = {});
    void draw_cube(DrawCall call, const SampledTexture& cube, int level, shader::SkyData data);

    RenderContext& context_;
    const SkySource& source_;
    SampledTexture picture_;
    SampledTexture clouds_;
    SampledTexture sharp_;
    SampledTexture blurred_;
    shader::SkyData data_{};
    DrawCall backdrop_;
    bool stale_ = true;
    std::optional<std::tuple<Vec3, float, float, Vec3>> atmosphere_;  // what `picture_` was drawn for
};

}  // namespace helio
