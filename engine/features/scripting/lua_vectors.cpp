#include "engine/features/scripting/bindings.h"

namespace helio {
namespace {

using Vector = glm::dvec3;

const char kVectorMetatable = 0;

/// A number stands for three.
Vector operand(lua_State* state, int index) {
    return lua_type(state, index) == LUA_TNUMBER ? Vector(lua_tonumber(state, index)) : check_vector(state, index);
}

template <class Operation>
int combine(lua_State* state) {
    push_vector(state, Operation()(operand(state, 1), operand(state, 2)));
    return 1;
}

/// Below 0 if the key is not an axis.
int axis_of(lua_State* state) {
    if (lua_type(state, 2) == LUA_TNUMBER)
        return lua_tointeger(state, 2) >= 1 && lua_tointeger(state, 2) <= 3
                   ? static_cast<int>(lua_tointeger(state, 2)) - 1
                   : -1;
    const char* key = luaL_checkstring(state, 2);
    const std::size_t place = std::string_view("xyzrgb").find(key[0]);
    return place != std::string_view::npos && key[1] == 0 ? static_cast<int>(place % 3) : -1;
}

int index_vector(lua_State* state) {
    static const std::map<std::string_view, lua_CFunction> kVectorMethods{
        {"length", [](lua_State* in) { return lua_pushnumber(in, glm::length(check_vector(in, 1))), 1; }},
        {"dot",
         [](lua_State* in) { return lua_pushnumber(in, glm::dot(check_vector(in, 1), check_vector(in, 2))), 1; }},
        {"cross",
         [](lua_State* in) { return push_vector(in, glm::cross(check_vector(in, 1), check_vector(in, 2))), 1; }},
        {"unit", [](lua_State* in) {
             return push_vector(in, check_vector(in, 1) / std::max(glm::length(check_vector(in, 1)), 1e-300)), 1;
         }}};
    if (const int axis = axis_of(state); axis >= 0)
        return lua_pushnumber(state, to_lua_vector(state, 1)->value[axis]), 1;
    const auto method = kVectorMethods.find(lua_tostring(state, 2));
    if (method == kVectorMethods.end())
        return luaL_error(state, "a vector has x, y, z, length, dot, cross and unit, but no '%s'",
                          lua_tostring(state, 2));
    lua_pushcfunction(state, method->second);
    return 1;
}

int assign_axis(lua_State* state) {
    const int axis = axis_of(state);
    if (axis < 0) return luaL_error(state, "a vector has x, y and z to set, but no '%s'", lua_tostring(state, 2));
    LuaVector& vector = *to_lua_vector(state, 1);
    vector.value[axis] = luaL_checknumber(state, 3);
    World& world = ScriptHost::of(state).world;
    const FieldPath& source = vector.source;
    if (const std::byte* component =
            source.entity ? world.entities.find(source.entity, source.component->id) : nullptr) {
        Numbers numbers = source.type().load(component + source.offset);
        numbers.values.at(axis) = vector.value[axis];
        assign_numbers(world, source, numbers);
    }
    return 0;
}

int make(lua_State* state) {
    const Vector numbers = lua_gettop(state) == 1 ? operand(state, 1)
                                                  : Vector(luaL_optnumber(state, 1, 0), luaL_optnumber(state, 2, 0),
                                                           luaL_optnumber(state, 3, 0));
    return push_vector(state, numbers), 1;
}

int show_vector(lua_State* state) {
    const Vector value = check_vector(state, 1);
    lua_pushstring(state, fmt::format("({:g}, {:g}, {:g})", value.x, value.y, value.z).c_str());
    return 1;
}

int join(lua_State* state) {
    for (const int side : {1, 2}) luaL_tolstring(state, side, nullptr);
    return lua_concat(state, 2), 1;
}

}  // namespace

void open_vectors(lua_State* state) {
    make_metatable(
        state, &kVectorMetatable,
        {{"__index", index_vector},
         {"__newindex", guarded<assign_axis>},
         {"__add", combine<std::plus<>>},
         {"__sub", combine<std::minus<>>},
         {"__mul", combine<std::multiplies<>>},
         {"__div", combine<std::divides<>>},
         {"__unm", [](lua_State* in) { return push_vector(in, -check_vector(in, 1)), 1; }},
         {"__eq", [](lua_State* in) { return lua_pushboolean(in, to_vector(in, 1) == to_vector(in, 2) ? 1 : 0), 1; }},
         {"__tostring", show_vector},
         {"__concat", join}});
    lua_register(state, "vec", make);
}

void push_vector(lua_State* state, const glm::dvec3& value, const FieldPath& source) {
    push_userdata(state, &kVectorMetatable, LuaVector{value, source});
}

LuaVector* to_lua_vector(lua_State* state, int index) {
    return to_userdata<LuaVector>(state, index);
}

std::optional<glm::dvec3> to_vector(lua_State* state, int index) {
    if (const LuaVector* vector = to_lua_vector(state, index)) return vector->value;
    const lua_Unsigned count = lua_istable(state, index) ? lua_rawlen(state, index) : 0;
    if (count < 2 || count > 3) return std::nullopt;
    Vector value(0);
    for (int axis = 0; axis < static_cast<int>(count); ++axis) {
        const bool is_number = lua_rawgeti(state, index, axis + 1) == LUA_TNUMBER;
        value[axis] = lua_tonumber(state, -1);
        lua_pop(state, 1);
        if (!is_number) return std::nullopt;
    }
    return value;
}

glm::dvec3 check_vector(lua_State* state, int index) {
    const std::optional<Vector> value = to_vector(state, index);
    if (!value) luaL_error(state, "expected a vector, not a %s value", luaL_typename(state, index));
    return *value;
}

}  // namespace helio
