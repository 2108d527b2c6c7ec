#pragma once

#include "engine/assets/geometry.h"
#include "engine/render/looks.h"

namespace helio {

enum class Purpose {
    color,
    depth,  ///< For a shadow map.
};

/// A shader that can discard runs before the depth test, and so shades all that is hidden too. So cut-outs first mark
/// where they are, with a shader that does little else, and are shaded last, only where they stayed in front.
enum class DrawStep { marking, whole, shading };

/// All that commands must share to be one draw call. They are drawn in this order.
struct Variant {
    DrawStep step = DrawStep::whole;
    Look look;
    Purpose purpose = Purpose::color;
    gpu::Topology topology = gpu::Topology::triangles;
    gpu::Cull cull = gpu::Cull::back;
    bool mirrored = false;
    bool colored = false;
    bool posed = false;
    bool slotted = false;  ///< Its vertices say which of the instance's materials they have.

    /// Leaves out what makes no difference to the purpose. Nothing if the part is not drawn for it.
    static std::optional<Variant> of(const Look& look, const MeshPart& part, bool posed, bool slotted, Purpose purpose);

    /// Itself, or the two steps that it takes.
    std::vector<Variant> steps() const;

    /// As far as the pipeline goes, and bindless textures too: it has its maps, whatever their groups.
    Variant without_groups() const;

    auto operator<=>(const Variant&) const = default;
};

}  // namespace helio
