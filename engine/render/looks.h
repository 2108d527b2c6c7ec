#pragma once

#include <span>

#include "engine/render/texture_layout.h"
#include "shaders/layout.h"

namespace helio {

/// The part of a material that chooses a pipeline and its textures. Materials with one look are drawn together.
struct Look {
    Alpha alpha = Alpha::opaque;
    Shading shading = Shading::pbr;
    bool matte = false;
    bool two_sided = false;
    bool glows = false;
    bool casts_shadows = true;
    std::uint32_t shader = 0;
    std::array<std::uint16_t, MAPS> groups{};  ///< 0 where it has no such map.

    auto operator<=>(const Look&) const = default;
};

using LookId = std::uint16_t;

/// A map that a material's shading reads, in the order of MAP_COLOR and the rest.
struct UsedMap {
    TextureMap map;
    bool srgb = false;

    TextureLayout::Use use() const { return TextureLayout::Use::of(map, srgb); }
};

std::array<UsedMap, MAPS> used_maps(const Material& material);

/// The resource that knows each material's look.
class Looks {
public:
    /// Stands for a model's own materials.
    static constexpr LookId kOwn = 0xffff;

    /// Catches up with the materials. Returns which had changed.
    MaterialRange update(Materials& materials);

    const std::vector<Look>& all() const { return looks_; }
    std::span<const LookId> ids() const { return ids_; }  ///< By material.
    const TextureLayout& textures() const { return textures_; }

    /// Grows whenever a material gets another look.
    std::uint64_t revision() const { return revision_; }

private:
    LookId number(const Material& material);

    TextureLayout textures_;
    std::vector<Look> looks_;
    std::map<Look, LookId> numbers_;
    std::vector<LookId> ids_;
    std::uint64_t revision_ = 0;
};

}  // namespace helio
