#pragma once

#include "engine/features/water/water.h"
#include "engine/render/scene_view.h"

namespace helio {

/// The camera's mirror image in a level plane. It sees the reflection upside down, at half the size.
View mirrored_view(const View& camera, float height);

class WaterFeature final : public RenderFeature {
public:
    static bool is_used(World& world) { return scene_has<Water>(world); }

    explicit WaterFeature(RenderContext& context) : context_(context) {}

    void prepare() override;
    void draw_ahead() override;
    void draw(Layer layer, RenderTarget& target) override;

private:
    /// Sheets at one height share one.
    struct Reflection {
        explicit Reflection(RenderContext& context) : view(context, Purpose::color) {}
        SceneView view;
        std::optional<RenderTarget> target;
        float height = 0;
        bool stale = false;
    };

    void add_sheet(const Water& water, const Mat4& to_world);
    const Reflection& reflection_at(float height);
    const SampledTexture& waves_of(const Water& water);

    RenderContext& context_;
    std::deque<Reflection> reflections_;
    std::size_t reflections_used_ = 0;
    std::map<std::uint32_t, SampledTexture> waves_;
    SampledTexture below_;
    SampledTexture below_depth_;
    std::vector<DrawCall> sheets_;
};

}  // namespace helio
