#include "engine/render/settings.h"

#include <bit>

#include "engine/world/registry.h"

namespace helio {

static Type describe(Tag<Tonemap>) {
    return choice<Tonemap>("tonemap", {"neutral", "aces", "none"});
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
            field("exposure", &RenderSettings::exposure, "Multiplies all light before that curve.").at_least(0)),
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
    registry.add_setting<Ambient>("ambient",
                                  "Light from all sides. 1 turns a white matte surface white. `0.2` if left out.");
}

}  // namespace helio
