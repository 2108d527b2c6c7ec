#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/core/color.h"

namespace helio {

enum class Shading { pbr, phong, unlit };

struct Material {
    Shading shading = Shading::pbr;
    Color color = Color::gray(1);
    float metallic = 0;
    float roughness = 0.5f;
    LinearColor specular = LinearColor::gray(0.5f);
    float shininess = 32;
    LinearColor emissive;
    bool two_sided = false;
};

/// The part of a material that chooses a pipeline. Materials with one look are drawn together.
struct Look {
    Shading shading = Shading::pbr;
    bool two_sided = false;
    bool glows = false;

    static Look of(const Material& material);
    bool operator==(const Look&) const = default;
};

using LookId = std::uint16_t;

/// The component that gives an entity's mesh its material.
struct MaterialRef {
    std::uint32_t id = 0;
};

/// Materials with consecutive ids.
struct MaterialRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// The resource that holds every material. Id 0 is the default one.
class Materials {
public:
    Materials() { add({}); }

    MaterialRef add(const Material& material);
    void set(MaterialRef which, const Material& material);
    const Material& operator[](MaterialRef which) const { return materials_.at(which.id); }
    std::uint32_t size() const { return static_cast<std::uint32_t>(materials_.size()); }

    /// The variants of each name in the scene's `materials`.
    std::unordered_map<std::string, MaterialRange> named;

    /// Numbers a look, so that its pipeline is ready before any material has it.
    LookId foresee(const Look& look);
    const std::vector<Look>& looks() const { return looks_; }
    std::span<const LookId> look_ids() const { return look_ids_; }  ///< By material.

    /// Covers what was added or set since the last call.
    MaterialRange take_changes();

private:
    std::vector<Material> materials_;
    std::vector<LookId> look_ids_;
    std::vector<Look> looks_;
    std::uint32_t changed_from_ = 0;
    std::uint32_t changed_to_ = 0;
};

}  // namespace helio
