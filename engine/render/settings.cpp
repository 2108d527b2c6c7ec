#include "engine/render/settings.h"

#include <bit>

#include "engine/world/registry.h"
#include "shaders/layout.h"

namespace helio {

static Type describe(Tag<Tonemap>) {
    return choice<Tonemap>("tonemap", {"neutral", "aces", "none"});
}

static Type describe(Tag<ShadowSettings>) {
    return record<ShadowSettings>(
        "shadows",
        field("cascades", &ShadowSettings::cascades, "Maps for a directional light, each for a stretch of the view.")
            .between(1, MOST_CASCADES)
            .fixed(),
        field("split_blend", &ShadowSettings::split_blend, "The stretches are even at 0 and logarithmic at 1.")
            .between(0, 1),
        field("distance", &ShadowSettings::distance, "How far from the camera a directional light's shadows reach.")
            .above(0),
        field("size", &ShadowSettings::size, "Texels along a side of those maps.").between(64, 8192).fixed(),
        field("lamp_size", &ShadowSettings::lamp_size,
              "The same for a spot light's map, and for each of a point light's six.")
            .between(64, 4096)
            .fixed(),
        field("show_cascades", &ShadowSettings::show_cascades, "Tints the cascades red, green, blue and yellow."));
}

static std::optional<Conflict> check_render(const RenderSettings& settings) {
    if (std::has_single_bit(static_cast<unsigned>(settings.msaa))) return std::nullopt;
    return Conflict{"msaa", "'msaa' must be 1 (off), 2, 4, 8 or 16"};
}

static Type describe(Tag<RenderSettings>) {
    return checked(
        record<RenderSettings>(
            "render",
            field("msaa", &RenderSettings::msaa, "Samples in each pixel, for smooth edges. 1 is off.")
                .between(1, 16)
                .fixed(),
            field("tonemap", &RenderSettings::tonemap, "The curve from light to the screen's range. `none` clips.")
                .fixed(),
            field("exposure", &RenderSettings::exposure, "Multiplies all light before that curve.").at_least(0),
            field("occlusion", &RenderSettings::occlusion,
                  "Leaves out what other meshes hide. The picture is the same.")
                .fixed(),
            field("occlusion_triangles", &RenderSettings::occlusion_triangles,
                  "Objects that average fewer triangles are all drawn. 0 under llvmpipe and 100 on a GPU if left out.")
                .at_least(0)
                .fixed(),
            field("lod", &RenderSettings::lod, "Draws fewer triangles where that moves a surface by less than a pixel.")
                .fixed(),
            field("anisotropy", &RenderSettings::anisotropy,
                  "Keeps textures sharp at a slant. 1 is off. 0 is 8, or 1 under llvmpipe, where it is very slow.")
                .between(0, 16)
                .fixed(),
            field("bindless", &RenderSettings::bindless,
                  "Uses bindless textures if the driver has them. The picture is the same.")
                .fixed(),
            field("shadows", &RenderSettings::shadows, "How shadows are drawn.")),
        check_render);
}

static Type describe(Tag<Background>) {
    return written_as(&Background::color);
}
static Type describe(Tag<Ambient>) {
    return written_as(&Ambient::light);
}

void add_render_settings(Registry& registry) {
    registry.add_setting<RenderSettings>("render", "How the picture is made.");
    registry.add_setting<Background>(
        "background", "What shows where nothing else does. It is not tone mapped. `\"#202228\"` if left out.");
    registry.add_setting<Ambient>(
        "ambient",
        "Light from all sides. 1 turns a white matte surface white. `0.2` if left out, or `0` under a skybox.");
}

}  // namespace helio
