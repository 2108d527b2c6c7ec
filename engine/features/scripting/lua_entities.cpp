// An entity is a table. Scripts keep their own values in it; the keys that it lacks lead to components and methods.

#include <bit>

#include "engine/core/text.h"
#include "engine/features/scripting/bindings.h"
#include "engine/world/camera.h"
#include "engine/world/hierarchy.h"
#include "engine/world/names.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

const char kEntityMetatable = 0;

const ComponentKey& component_named(lua_State* state, std::string_view key) {
    const Registry& registry = ScriptHost::of(state).registry;
    if (const ComponentKey* component = registry.find_component(key)) return *component;
    throw InputError("unknown component '{}'{}", key, suggest(key, registry.component_keys()));
}

int get_name(lua_State* state) {
    const Name* name = world_of(state).entities.find<Name>(to_entity(state, 1));
    return lua_pushstring(state, name != nullptr ? world_of(state).resources.get<Names>().text(*name).c_str() : ""), 1;
}

int get_parent(lua_State* state) {
    const auto* family = world_of(state).entities.find<Family>(to_entity(state, 1));
    return ScriptHost::of(state).push_entity(family != nullptr ? family->parent : Entity()), 1;
}

int get_alive(lua_State* state) {
    return lua_pushboolean(state, world_of(state).entities.alive(to_entity(state, 1)) ? 1 : 0), 1;
}

int get_world_position(lua_State* state) {
    return push_vector(state, current_transform(world_of(state).entities, check_entity(state, 1)).translation()), 1;
}

template <int x, int y, int z>
int get_axis(lua_State* state) {
    return push_vector(state, world_rotation(world_of(state).entities, check_entity(state, 1)) * Vec3(x, y, z)), 1;
}

int destroy(lua_State* state) {
    luaL_argexpected(state, static_cast<bool>(to_entity(state, 1)), 1, "entity");
    return world_of(state).entities.destroy(to_entity(state, 1)), 0;
}

int has_tag(lua_State* state) {
    World& world = world_of(state);
    const Entity entity = to_entity(state, 1);
    const std::optional<TagId> tag = world.resources.get<Tags>().find(luaL_checkstring(state, 2));
    return lua_pushboolean(
               state, tag && world.entities.alive(entity) && world.entities.archetype(entity).has_tag(*tag) ? 1 : 0),
           1;
}

template <bool wanted>
int set_tag(lua_State* state) {
    World& world = world_of(state);
    return world.entities.set_tag(check_entity(state, 1),
                                  world.resources.get<Tags>().intern(luaL_checkstring(state, 2)), wanted),
           0;
}

template <bool enabled>
int set_enabled(lua_State* state) {
    const ComponentKey& component = component_named(state, luaL_checkstring(state, 2));
    if (component.essential) throw InputError("every entity keeps its '{}'", component.key);
    return world_of(state).entities.set_enabled(check_entity(state, 1), component.id, enabled), 0;
}

int attach_to(lua_State* state) {
    EntityStore& store = world_of(state).entities;
    const Entity child = check_entity(state, 1);
    const Entity parent = lua_isnoneornil(state, 2) ? Entity() : check_entity(state, 2);
    // Only an entity with children can be above another, so building a long chain need not climb it.
    const bool has_children = store.find<Family>(child) != nullptr && store.find<Family>(child)->first_child;
    for (Entity above = has_children || parent == child ? parent : Entity(); above;
         above = store.find<Family>(above) != nullptr ? store.find<Family>(above)->parent : Entity()) {
        if (above == child) throw InputError("an entity can't be attached to itself, or to one of its children");
    }
    return set_parent(store, child, parent), 0;
}

/// About the entity's own axes.
int turn(lua_State* state) {
    const Vec3 degrees = lua_gettop(state) > 2 ? glm::dvec3(luaL_checknumber(state, 2), luaL_checknumber(state, 3),
                                                            luaL_checknumber(state, 4))
                                               : check_vector(state, 2);
    if (!std::isfinite(degrees.x + degrees.y + degrees.z)) throw InputError("an angle must be a finite number");
    Quat& rotation = world_of(state).entities.edit<Rotation>(check_entity(state, 1))->value;
    rotation = glm::normalize(rotation * rotation_from_degrees(degrees));
    return 0;
}

int add_script(lua_State* state) {
    World& world = world_of(state);
    const Entity entity = check_entity(state, 1);
    Scripts more;
    read_from_lua(state, 2, [&](Reader& reader, const Node& node) { reader.read(node, more); });
    auto& library = world.resources.get<ScriptLibrary>();
    const auto* own = world.entities.find<Scripts>(entity);
    std::vector<std::uint32_t> members = library.lists[own != nullptr ? own->list : 0];
    for (const std::uint32_t script : library.lists[more.list]) {
        if (std::find(members.begin(), members.end(), script) == members.end()) members.push_back(script);
    }
    return world.entities.set(entity, Scripts{library.list_of(members)}), 0;
}

template <bool playing>
int set_playing(lua_State* state) {
    const FieldPath sound{check_entity(state, 1), &component_named(state, "sound")};
    if (world_of(state).entities.find(sound.entity, sound.component->id) == nullptr)
        throw InputError("the entity has no 'sound'");
    assign_numbers(world_of(state), field_within(sound, "time"), {{0}, 1});
    lua_pushboolean(state, playing ? 1 : 0);
    return assign_field(state, field_within(sound, "playing"), lua_gettop(state)), 0;
}

int show_entity(lua_State* state) {
    get_name(state);
    return lua_rawlen(state, -1) > 0 ? 1 : (lua_pushstring(state, "entity"), 1);
}

constexpr std::array<luaL_Reg, 7> kProperties{{{"name", get_name},
                                               {"parent", get_parent},
                                               {"alive", get_alive},
                                               {"world_position", get_world_position},
                                               {"forward", get_axis<0, 0, -1>},
                                               {"right", get_axis<1, 0, 0>},
                                               {"up", get_axis<0, 1, 0>}}};

constexpr std::array<luaL_Reg, 11> kMethods{{{"destroy", guarded<destroy>},
                                             {"has_tag", guarded<has_tag>},
                                             {"add_tag", guarded<set_tag<true>>},
                                             {"remove_tag", guarded<set_tag<false>>},
                                             {"enable", guarded<set_enabled<true>>},
                                             {"disable", guarded<set_enabled<false>>},
                                             {"attach_to", guarded<attach_to>},
                                             {"turn", guarded<turn>},
                                             {"add_script", guarded<add_script>},
                                             {"play_sound", guarded<set_playing<true>>},
                                             {"stop_sound", guarded<set_playing<false>>}}};

// The upvalue of these two maps a key to a component, a property's number, or a method.

int index_entity(lua_State* state) {
    switch (lua_rawget(state, lua_upvalueindex(1))) {
        case LUA_TLIGHTUSERDATA:
            return push_field(state,
                              {to_entity(state, 1), static_cast<const ComponentKey*>(lua_touserdata(state, -1))}),
                   1;
        case LUA_TNUMBER: return kProperties.at(static_cast<std::size_t>(lua_tointeger(state, -1))).func(state);
        default: return 1;
    }
}

int assign_key(lua_State* state) {
    lua_pushvalue(state, 2);
    const int kind = lua_rawget(state, lua_upvalueindex(1));
    if (kind == LUA_TLIGHTUSERDATA)
        return assign_field(state, {to_entity(state, 1), static_cast<const ComponentKey*>(lua_touserdata(state, -1))},
                            3),
               0;
    if (kind != LUA_TNIL) throw InputError("an entity's '{}' can't be set", lua_tostring(state, 2));
    lua_settop(state, 3);
    return lua_rawset(state, 1), 0;
}

}  // namespace

void open_entities(lua_State* state) {
    make_metatable(state, &kEntityMetatable, {{"__tostring", guarded<show_entity>}});
    lua_rawgetp(state, LUA_REGISTRYINDEX, &kEntityMetatable);
    lua_newtable(state);
    for (std::size_t i = 0; i < kProperties.size(); ++i) {
        lua_pushinteger(state, static_cast<lua_Integer>(i));
        lua_setfield(state, -2, kProperties[i].name);
    }
    for (const luaL_Reg& method : kMethods) {
        lua_pushcfunction(state, method.func);
        lua_setfield(state, -2, method.name);
    }
    for (const ComponentKey& component : ScriptHost::of(state).registry.components()) {
        lua_pushlightuserdata(state, const_cast<ComponentKey*>(&component));
        lua_setfield(state, -2, std::string(component.key).c_str());
    }
    for (const luaL_Reg& access : {luaL_Reg{"__index", guarded<index_entity>}, {"__newindex", guarded<assign_key>}}) {
        lua_pushvalue(state, -1);
        lua_pushcclosure(state, access.func, 1);
        lua_setfield(state, -3, access.name);
    }
    lua_pop(state, 2);
}

void push_new_entity_table(lua_State* state, Entity entity) {
    lua_createtable(state, 0, 1);
    lua_pushinteger(state, std::bit_cast<lua_Integer>(entity));
    lua_rawsetp(state, -2, &kHandleKey);
    lua_rawgetp(state, LUA_REGISTRYINDEX, &kEntityMetatable);
    lua_setmetatable(state, -2);
}

Entity to_entity(lua_State* state, int index) {
    if (!lua_istable(state, index)) return {};
    lua_rawgetp(state, index, &kHandleKey);
    const auto entity = std::bit_cast<Entity>(lua_tointeger(state, -1));
    lua_pop(state, 1);
    return entity;
}

Entity check_entity(lua_State* state, int index) {
    const Entity entity = to_entity(state, index);
    luaL_argexpected(state, static_cast<bool>(entity), index, "entity");
    if (!world_of(state).entities.alive(entity)) throw InputError("the entity has been destroyed");
    return entity;
}

}  // namespace helio
