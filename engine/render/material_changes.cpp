#include "engine/render/material_changes.h"

#include "engine/render/material_reader.h"

namespace helio {
namespace {

/// Each material as the timeline's changes so far leave it, for foreseeing the looks that they lead to.
struct ChangedMaterials {
    std::unordered_map<std::uint32_t, Material> by_first_id;
};

Patch read_material_patch(Reader& reader, const Node& node, MaterialRef which) {
    auto& materials = reader.resources().get<Materials>();
    Material alone = materials[which];
    Patch patch = Patch::of(alone);
    reader.read_change(type_of<Material>(), node, patch);
    if (!reader.reads_files) return patch;  // a script's change is too late to be foreseen

    Material& in_turn =
        reader.resources().get<ChangedMaterials>().by_first_id.try_emplace(which.id, alone).first->second;
    for (Material* changed : {&alone, &in_turn}) {
        Material on_the_way = *changed;
        patch.apply(changed, 0);
        on_the_way.opacity = (on_the_way.opacity + changed->opacity) / 2;
        on_the_way.emissive.rgb += changed->emissive.rgb;
        materials.foreseen.insert(materials.foreseen.end(), {*changed, on_the_way});
    }
    return patch;
}

void* find_own_material(World& world, Entity entity) {
    auto& materials = world.resources.get<Materials>();
    const auto* ref = world.entities.find<MaterialRef>(entity);
    return ref != nullptr && materials.owner(*ref) == entity ? &materials.edit(*ref) : nullptr;
}

}  // namespace

Change read_named_material_change(Reader& reader, const Node& section) {
    std::vector<std::pair<MaterialRange, Patch>> changes;
    for (const Node& entry : reader.expect_map(section, "material name") ? section.children : std::span<const Node>()) {
        const std::optional<MaterialRange> range = find_named_material(reader, entry.key, entry.key_where);
        const Reader::Scope scope(reader, entry.key);
        if (range) changes.emplace_back(*range, read_material_patch(reader, entry, {range->first}));
    }
    return [changes, copies = std::uint64_t{0}](World& world) mutable {
        const auto find = [](World& in, Entity which) -> void* {
            return &in.resources.get<Materials>().edit({which.index});
        };
        for (const auto& [range, patch] : changes) {
            for (std::uint32_t id = range.first; id < range.first + range.count; ++id) {
                change_value(world, {typeid(Material).hash_code(), {id}, find}, patch, copies++);
            }
        }
    };
}

EntityChange read_own_material_change(Reader& reader, const Node& node, const std::byte* example) {
    if (!node.is_map()) return {};
    return [patch = read_material_patch(reader, node, *reinterpret_cast<const MaterialRef*>(example))](
               World& world, Entity entity, std::uint64_t copy) {
        own_material(world, entity);
        change_value(world, {typeid(Material).hash_code(), entity, find_own_material}, patch, copy);
    };
}

Material& own_material(World& world, Entity entity) {
    if (void* own = find_own_material(world, entity)) return *static_cast<Material*>(own);
    auto& materials = world.resources.get<Materials>();
    const auto* shared = world.entities.find<MaterialRef>(entity);
    const MaterialRef copy = materials.add_loosely(materials[shared != nullptr ? *shared : MaterialRef()], entity);
    world.entities.set(entity, copy);
    return materials.edit(copy);
}

}  // namespace helio
