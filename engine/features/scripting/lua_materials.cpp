// An entity's material, as a value that can be kept, compared, given to another entity and changed key by key.
#include "engine/features/scripting/bindings.h"
#include "engine/render/material_changes.h"
#include "engine/render/material_reader.h"

namespace helio {
namespace {

const char kMaterialMetatable = 0;

struct LuaMaterial {
    Entity source;
    MaterialRef ref;
    std::optional<Material> copy;  ///< Of a loose one, which may be swept while a script holds this.
};

const Material& value_of(lua_State* state, const LuaMaterial& material) {
    return material.copy ? *material.copy : world_of(state).resources.get<Materials>()[material.ref];
}

LuaMaterial material_of(World& world, Entity entity) {
    const auto& materials = world.resources.get<Materials>();
    const MaterialRef ref = *world.entities.find<MaterialRef>(entity);
    return {entity, ref, materials.loose.has(ref.id) ? std::optional(materials[ref]) : std::nullopt};
}

int index_material(lua_State* state) {
    const Field& field = field_named(type_of<Material>(), "material", luaL_checkstring(state, 2));
    const auto* value = reinterpret_cast<const std::byte*>(&value_of(state, *to_userdata<LuaMaterial>(state, 1)));
    if (!push_plain_value(state, *field.type, value + field.offset, {}))
        throw InputError("scripts can't read a material's '{}'", field.name);
    return 1;
}

int assign_material_key(lua_State* state) {
    LuaMaterial& material = *to_userdata<LuaMaterial>(state, 1);
    World& world = world_of(state);
    if (!world.entities.alive(material.source)) throw InputError("the entity has been destroyed");
    const std::string key = luaL_checkstring(state, 2);
    Patch patch = Patch::of(own_material(world, material.source));
    read_from_lua(state, 3, [&](Reader& reader, const Node& node) {
        Node whole{.where = node.where};
        whole.ensure(key, node.where).assign(node);
        reader.read_change(type_of<Material>(), whole, patch);
    });
    own_material(world, material.source) = patch.make<Material>(0);
    material = material_of(world, material.source);
    return 0;
}

int same_material(lua_State* state) {
    const auto* a = to_userdata<LuaMaterial>(state, 1);
    const auto* b = to_userdata<LuaMaterial>(state, 2);
    return lua_pushboolean(state, a != nullptr && b != nullptr && a->ref.id == b->ref.id ? 1 : 0), 1;
}

}  // namespace

void open_materials(lua_State* state) {
    make_metatable(state, &kMaterialMetatable,
                   {{"__index", guarded<index_material>},
                    {"__newindex", guarded<assign_material_key>},
                    {"__eq", same_material},
                    {"__tostring", [](lua_State* in) { return lua_pushstring(in, "material"), 1; }}});
}

void push_material(lua_State* state, Entity entity) {
    push_userdata(state, &kMaterialMetatable, material_of(world_of(state), entity));
}

std::optional<MaterialRef> to_material(lua_State* state, int index) {
    const auto* material = to_userdata<LuaMaterial>(state, index);
    if (material == nullptr) return std::nullopt;
    return material->copy ? world_of(state).resources.get<Materials>().add_loosely(*material->copy) : material->ref;
}

}  // namespace helio
