#include "engine/features/fog/fog.h"

#include "engine/render/context.h"

namespace helio {

static Type describe(Tag<Fog>) {
    return record<Fog>(
               "fog", field("color", &Fog::color, "What distant surfaces fade to."),
               field(
                   "density", &Fog::density,
                   "A surface d metres away keeps exp(-density · d) of its colour. 0.02 in a `fog` that leaves it out.")
                   .at_least(0),
               field("falloff", &Fog::falloff, "The density falls by exp(-falloff) with each metre upwards.")
                   .at_least(0),
               field("height", &Fog::height, "Where it is as dense as `density` says."))
        .with_shorthand("density");
}

namespace {

/// The resource that says whether the scene or its timeline mentions fog.
struct FogUse {
    bool mentioned = false;
};

class FogFeature final : public RenderFeature {
public:
    static bool is_used(World& world) {
        return world.resources.get<FogUse>().mentioned || world.resources.get<Fog>().density > 0;
    }

    explicit FogFeature(RenderContext& context) : context_(context) { context.define("FOG", 1); }

    void prepare() override {
        const auto& fog = context_.world.resources.get<Fog>();
        context_.lighting.fog = Vec4(fog.color.linear(), fog.density);
        context_.lighting.fog_layer = Vec4(fog.falloff, fog.height, 0, 0);
        horizon_.pipeline = context_.pipeline("horizon", [](const Defines& defines) {
            return backdrop_pipeline_desc("horizon.frag", defines, gpu::Blend::premultiplied);
        });
    }

    void draw(Layer layer, RenderTarget& /*target*/) override {
        if (layer == Layer::backdrop) context_.timed("fog", [&] { context_.submit(horizon_); });
    }

private:
    RenderContext& context_;
    DrawCall horizon_;
};

}  // namespace

void add_fog(Registry& registry) {
    Section section = setting_section<Fog>("fog", "Haze that hides what is far away.");
    section.read = [read = section.read](Reader& reader, const Node& node) {
        if (node.is_null()) return;
        reader.resources().get<Fog>().density = 0.02f;
        reader.note_value(nullptr, 0, {});
        read(reader, node);
    };
    section.read_change = [read = section.read_change](Reader& reader, const Node& node) {
        reader.resources().get<FogUse>().mentioned = true;
        return read(reader, node);
    };
    registry.add_section(section);
    add_render_feature<FogFeature>(registry);
}

}  // namespace helio
