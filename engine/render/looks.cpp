#include "engine/render/looks.h"

#include "engine/core/error.h"

namespace helio {

std::array<UsedMap, MAPS> used_maps(const Material& material) {
    std::array<UsedMap, MAPS> maps{};
    maps[MAP_COLOR] = {material.texture, true};
    maps[MAP_EMISSIVE] = {material.emissive_map, true};
    if (material.shading == Shading::unlit) return maps;
    maps[MAP_FINISH] = material.shading == Shading::phong ? UsedMap{material.specular_map, true}
                                                          : UsedMap{material.metallic_roughness_map};
    maps[MAP_NORMAL] = {material.normal_map};
    maps[MAP_OCCLUSION] = {material.occlusion_map};
    return maps;
}

MaterialRange Looks::update(Materials& materials) {
    const MaterialRange changed = materials.take_changes();
    const std::vector<Material> foreseen = std::exchange(materials.foreseen, {});
    std::set<TextureLayout::Use> uses;
    const auto collect = [&](const Material& material) {
        for (const UsedMap& used : used_maps(material)) {
            if (used.map.image != 0) uses.insert(used.use());
        }
    };
    for (std::uint32_t i = 0; i < changed.count; ++i) collect(materials[{changed.first + i}]);
    for (const Material& material : foreseen) collect(material);
    for (const TextureMap& map : std::exchange(materials.foreseen_pictures, {}))
        uses.insert(TextureLayout::Use::of(map, true));
    textures_.add(std::move(uses), materials);

    ids_.resize(materials.size(), kOwn);
    for (std::uint32_t id = changed.first; id < changed.first + changed.count; ++id) {
        const LookId look = number(materials[{id}]);
        if (std::exchange(ids_[id], look) != look) ++revision_;
    }
    for (const Material& material : foreseen) number(material);
    return changed;
}

LookId Looks::number(const Material& material) {
    const Alpha implied = material.opacity < 1 ? Alpha::blend : Alpha::opaque;
    Look look{
        .alpha = material.alpha == Alpha::automatic ? implied : material.alpha,
        .shading = material.shading,
        .matte = material.shading == Shading::phong && material.specular.rgb == Vec3(0) && material.shader.id == 0,
        .two_sided = material.two_sided,
        .glows = material.emissive.rgb != Vec3(0),
        .casts_shadows = material.casts_shadows,
        .shader = material.shader.id};
    const std::array<UsedMap, MAPS> maps = used_maps(material);
    for (std::size_t i = 0; i < MAPS; ++i) look.groups[i] = textures_.place(maps[i].use()).group;

    const auto [entry, is_new] = numbers_.try_emplace(look, looks_.size());
    if (is_new && looks_.size() == kOwn) throw InputError("the materials need more than {} pipelines", kOwn);
    if (is_new) looks_.push_back(look);
    return entry->second;
}

}  // namespace helio
