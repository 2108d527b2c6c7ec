#pragma once

// What scripts see of the world. Functions that are given a wrong value throw an InputError, or raise a Lua error.

#include "engine/features/scripting/script_host.h"
#include "engine/render/material.h"
#include "engine/schema/numbers.h"
#include "engine/world/blueprint.h"

namespace helio {

inline World& world_of(lua_State* state) {
    return ScriptHost::of(state).world;
}

/// Where a component, or a field within one, lies.
struct FieldPath {
    Entity entity;
    const ComponentKey* component = nullptr;
    const Field* field = nullptr;  ///< Null for the whole component.
    std::size_t offset = 0;

    const Type& type() const { return field != nullptr ? *field->type : *component->type; }
};

// lua_vectors.cpp

/// A copy of three numbers. One that was read from a field writes a changed `x`, `y` or `z` back to it.
struct LuaVector {
    glm::dvec3 value;
    FieldPath source;
};

void open_vectors(lua_State* state);
void push_vector(lua_State* state, const glm::dvec3& value, const FieldPath& source = {});

/// Null if the value is not one.
LuaVector* to_lua_vector(lua_State* state, int index);

/// A vector, or a list of two or three numbers.
std::optional<glm::dvec3> to_vector(lua_State* state, int index);
glm::dvec3 check_vector(lua_State* state, int index);

// lua_nodes.cpp

/// Scalars that read as numbers or booleans become those.
void push_node(lua_State* state, const Node& node);

/// Reads a Lua value as if a scene file held it, but without access to files.
void read_from_lua(lua_State* state, int index, const std::function<void(Reader&, const Node&)>& read);

// lua_fields.cpp

void open_fields(lua_State* state);

/// Nil if the entity lacks the component.
void push_field(lua_State* state, const FieldPath& path);

/// Adds the component if it is missing. Nil removes it.
void assign_field(lua_State* state, const FieldPath& path, int index);

void assign_numbers(World& world, const FieldPath& path, const Numbers& numbers);

/// The field of a record that the path leads to.
FieldPath field_within(const FieldPath& record, std::string_view name);

/// Throws an InputError that calls the record `name` if it has no such field.
const Field& field_named(const Type& record, std::string_view name, std::string_view key);

/// Numbers, vectors, booleans, text and choices. False, with nothing pushed, for any other type.
bool push_plain_value(lua_State* state, const Type& type, const std::byte* value, const FieldPath& source);

// lua_materials.cpp

void open_materials(lua_State* state);

/// The entity must have one.
void push_material(lua_State* state, Entity entity);

/// What an entity gets if it is given this value. Nothing if the value is not a material.
std::optional<MaterialRef> to_material(lua_State* state, int index);

// lua_entities.cpp

void open_entities(lua_State* state);
void push_new_entity_table(lua_State* state, Entity entity);

/// A null handle if the value is not an entity.
Entity to_entity(lua_State* state, int index);

/// One that is alive.
Entity check_entity(lua_State* state, int index);

// lua_world.cpp

void open_world(lua_State* state);
void push_event_value(lua_State* state, const Event::Value& value);

/// Makes a metatable that scripts can't reach, and leaves it in the registry under `key`.
inline void make_metatable(lua_State* state, const void* key, std::initializer_list<luaL_Reg> functions) {
    lua_newtable(state);
    for (const luaL_Reg& function : functions) {
        lua_pushcfunction(state, function.func);
        lua_setfield(state, -2, function.name);
    }
    lua_pushboolean(state, 0);
    lua_setfield(state, -2, "__metatable");
    lua_rawsetp(state, LUA_REGISTRYINDEX, key);
}

/// Each kind of userdata has a size of its own, which tells it apart faster than its metatable would.
template <class T>
T* to_userdata(lua_State* state, int index) {
    return lua_type(state, index) == LUA_TUSERDATA && lua_rawlen(state, index) == sizeof(T)
               ? static_cast<T*>(lua_touserdata(state, index))
               : nullptr;
}

template <class T>
void push_userdata(lua_State* state, const void* metatable, const T& value) {
    new (lua_newuserdatauv(state, sizeof value, 0)) T(value);
    lua_rawgetp(state, LUA_REGISTRYINDEX, metatable);
    lua_setmetatable(state, -2);
}

}  // namespace helio
