#include "engine/render/variant.h"

namespace helio {

/// As much of a look as decides where its surface is.
static Look outline_of(const Look& look) {
    Look outline{.alpha = look.alpha, .shading = Shading::unlit, .matte = true};
    if (look.alpha != Alpha::cutout) return outline;
    outline.shader = look.shader;
    outline.groups[MAP_COLOR] = look.groups[MAP_COLOR];
    return outline;
}

std::optional<Variant> Variant::of(const Look& look, const MeshPart& part, bool posed, bool slotted, Purpose purpose) {
    const bool is_surface = part.topology == gpu::Topology::triangles;
    Variant made{
        DrawStep::whole, look,         purpose, part.topology, look.two_sided ? gpu::Cull::none : gpu::Cull::back,
        false,           part.colored, posed,   slotted};
    made.look.casts_shadows = true;
    if (purpose == Purpose::color) {
        if (!is_surface) made.look.shading = Shading::unlit;
        return made;
    }

    if (!is_surface || !look.casts_shadows || look.alpha == Alpha::blend) return std::nullopt;
    // A wall that is one plane stops light from either side.
    if (part.is_one_face()) made.cull = gpu::Cull::none;
    made.look = outline_of(look);
    if (look.alpha != Alpha::cutout) made.colored = made.slotted = false;
    return made;
}

std::vector<Variant> Variant::steps() const {
    if (purpose != Purpose::color || look.alpha != Alpha::cutout) return {*this};
    std::vector<Variant> both(2, *this);
    both[0].step = DrawStep::marking;
    both[0].look = outline_of(look);
    both[1].step = DrawStep::shading;
    both[1].look.alpha = Alpha::opaque;
    return both;
}

Variant Variant::without_groups() const {
    Variant general = *this;
    for (std::uint16_t& group : general.look.groups) group = std::min<std::uint16_t>(group, 1);
    return general;
}

}  // namespace helio
