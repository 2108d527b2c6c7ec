#pragma once

#include <unordered_map>

#include "engine/assets/asset_files.h"
#include "engine/assets/material.h"
#include "engine/core/loose_ids.h"
#include "engine/ecs/entity.h"

namespace helio {

/// The component that gives an entity's mesh or model its material.
struct MaterialRef {
    std::uint32_t id = 0;
};

/// Materials with consecutive ids.
struct MaterialRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// A user's GLSL, which defines `void paint(inout Surface surface, float time)`.
struct SurfaceShader {
    std::string name;
    std::string text;
};

/// The resource that holds every material, and what they refer to. Id 0 is the default one.
class Materials {
public:
    static constexpr std::uint32_t kMost = 2'000'000;

    Materials() { add({}); }

    /// Its id follows the last one. Throws an InputError if there are `kMost` already.
    MaterialRef add(const Material& material);

    /// It lasts while an entity has it. Only its `owner`, if it has one, may be given it.
    MaterialRef add_loosely(Material material, Entity owner = {});
    Entity owner(MaterialRef which) const { return which.id < owners_.size() ? owners_[which.id] : Entity(); }
    const Material& operator[](MaterialRef which) const { return materials_.at(which.id); }
    std::uint32_t size() const { return static_cast<std::uint32_t>(materials_.size()); }

    /// Counts as a change. Valid until the next `add`.
    Material& edit(MaterialRef which);

    /// Covers what was added or edited since the last call.
    MaterialRange take_changes();

    /// The number for a TextureMap. The same asset gets the same one.
    std::uint32_t add_image(const Asset<Hashed<Image>>& image);
    /// Takes a picture that could not be read out of every material.
    void drop_image(std::uint32_t number);

    const Image& image(std::uint32_t number) const { return images_.at(number - 1).get().content; }

    /// The variants of each name in the scene's `materials`.
    std::unordered_map<std::string, MaterialRange> named;

    /// What materials will become, so that their pipelines and textures are ready before then.
    std::vector<Material> foreseen;

    /// Colour pictures that are drawn without a material.
    std::vector<TextureMap> foreseen_pictures;

    std::vector<SurfaceShader> shaders;
    LooseIds loose;

private:
    std::vector<Material> materials_;
    std::vector<Entity> owners_;
    std::vector<Asset<Hashed<Image>>> images_;
    std::uint32_t changed_from_ = 0;
    std::uint32_t changed_to_ = 0;
};

}  // namespace helio
