#include <algorithm>
#include <numeric>

#include "engine/core/log.h"
#include "engine/core/text.h"
#include "engine/features/scripting/sandbox.h"

namespace helio {
namespace {

/// Lua's own order of keys follows addresses and a random seed. This one goes by kind, and then by value or by age.
struct KeyRank {
    int kind = 0;
    long double number = 0;
    std::string_view text;

    static KeyRank of(lua_State* state, int index) {
        std::size_t length = 0;
        switch (lua_type(state, index)) {
            case LUA_TNUMBER:
                return {0, lua_isinteger(state, index) != 0 ? static_cast<long double>(lua_tointeger(state, index))
                                                            : lua_tonumber(state, index)};
            case LUA_TSTRING: {
                const char* letters = lua_tolstring(state, index, &length);
                return {1, 0, {letters, length}};
            }
            case LUA_TBOOLEAN: return {2, static_cast<long double>(lua_toboolean(state, index))};
            default: break;
        }
        if (!lua_istable(state, index) && (!lua_isfunction(state, index) || lua_iscfunction(state, index) != 0))
            throw InputError("a table with a {} as a key has no order to go through", luaL_typename(state, index));
        return {3, static_cast<long double>(LuaSandbox::birth_of(lua_topointer(state, index)))};
    }

    bool operator<(const KeyRank& other) const {
        return std::tie(kind, number, text) < std::tie(other.kind, other.number, other.text);
    }
};

/// Calls `visit` with each key of the table at index 1 on top of the stack.
template <class Visit>
void each_key(lua_State* state, const Visit& visit) {
    luaL_checktype(state, 1, LUA_TTABLE);
    for (lua_pushnil(state); lua_next(state, 1) != 0;) {
        lua_pop(state, 1);
        if (!lua_islightuserdata(state, -1)) visit(KeyRank::of(state, -1));
    }
}

/// Replaces the list on top of the stack with one in this order, which counts from 0.
void reorder(lua_State* state, const std::vector<int>& order) {
    lua_createtable(state, static_cast<int>(order.size()), 0);
    for (std::size_t i = 0; i < order.size(); ++i) {
        lua_rawgeti(state, -2, order[i] + 1);
        lua_rawseti(state, -2, static_cast<lua_Integer>(i) + 1);
    }
    lua_remove(state, -2);
}

/// Its upvalues are the keys, and how many of them have been given.
int next_listed(lua_State* state) {
    luaL_checktype(state, 1, LUA_TTABLE);
    for (lua_Integer place = lua_tointeger(state, lua_upvalueindex(2)) + 1;
         lua_rawgeti(state, lua_upvalueindex(1), place) != LUA_TNIL; ++place) {
        lua_pushinteger(state, place);
        lua_replace(state, lua_upvalueindex(2));
        lua_pushvalue(state, -1);
        if (lua_rawget(state, 1) != LUA_TNIL) return 2;
        lua_pop(state, 2);
    }
    return 1;
}

int ordered_pairs(lua_State* state) {
    lua_settop(state, 1);
    if (luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL) {
        lua_insert(state, 1);
        lua_call(state, 1, 3);
        return 3;
    }
    std::vector<KeyRank> ranks;
    lua_newtable(state);
    each_key(state, [&](const KeyRank& rank) {
        ranks.push_back(rank);
        lua_pushvalue(state, -1);
        lua_rawseti(state, 2, std::ssize(ranks));
    });
    std::vector<int> order(ranks.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });
    reorder(state, order);
    lua_pushinteger(state, 0);
    lua_pushcclosure(state, next_listed, 2);
    lua_pushvalue(state, 1);
    return 2;
}

int ordered_next(lua_State* state) {
    lua_settop(state, 3);
    const std::optional<KeyRank> after = lua_isnil(state, 2) ? std::nullopt : std::optional(KeyRank::of(state, 2));
    std::optional<KeyRank> least;
    each_key(state, [&](const KeyRank& rank) {
        if ((after && !(*after < rank)) || (least && !(rank < *least))) return;
        least = rank;
        lua_copy(state, -1, 3);
    });
    lua_pushvalue(state, 3);
    return least ? lua_rawget(state, 1), 2 : 1;
}

/// Lua's own picks pivots by the clock. Merging also stays within bounds whatever the comparison answers.
int stable_sort(lua_State* state) {
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_settop(state, 2);
    std::vector<int> order(lua_rawlen(state, 1));
    std::iota(order.begin(), order.end(), 0);
    const auto is_less = [&](int a, int b) {
        lua_settop(state, 2);
        lua_pushvalue(state, 2);
        lua_rawgeti(state, 1, a + 1);
        lua_rawgeti(state, 1, b + 1);
        if (lua_isnil(state, 2)) return lua_compare(state, -2, -1, LUA_OPLT) != 0;
        lua_call(state, 2, 1);
        return lua_toboolean(state, -1) != 0;
    };
    for (std::size_t run = 1; run < order.size(); run *= 2) {
        const std::vector<int> from = order;
        const auto at = [&](std::size_t place) {
            return from.begin() + static_cast<std::ptrdiff_t>(std::min(place, from.size()));
        };
        for (std::size_t first = 0; first < from.size(); first += 2 * run)
            std::merge(at(first), at(first + run), at(first + run), at(first + 2 * run), &order[first], is_less);
    }
    lua_pushvalue(state, 1);
    reorder(state, order);
    for (lua_Integer i = 1; i <= std::ssize(order); ++i) {
        lua_rawgeti(state, -1, i);
        lua_rawseti(state, 1, i);
    }
    return 0;
}

/// Finalizers and weak tables would show when the collector runs.
int plain_setmetatable(lua_State* state) {
    for (const char* key : {"__gc", "__mode"}) {
        lua_pushstring(state, key);
        if (lua_istable(state, 2) && lua_rawget(state, 2) != LUA_TNIL) throw InputError("scripts can't use {}", key);
        lua_pop(state, 1);
    }
    return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

/// Without addresses.
int plain_tostring(lua_State* state) {
    luaL_checkany(state, 1);
    const bool shows_address =
        (lua_istable(state, 1) || lua_isfunction(state, 1)) && luaL_getmetafield(state, 1, "__tostring") == LUA_TNIL;
    shows_address ? lua_pushstring(state, luaL_typename(state, 1)) : luaL_tolstring(state, 1, nullptr);
    return 1;
}

int seeded_random(lua_State* state) {
    Random& random = LuaSandbox::of(state).random;
    if (lua_gettop(state) == 0) return lua_pushnumber(state, random.unit()), 1;
    const lua_Integer low = lua_gettop(state) > 1 ? luaL_checkinteger(state, 1) : 1;
    const lua_Integer high = luaL_checkinteger(state, lua_gettop(state) > 1 ? 2 : 1);
    luaL_argcheck(state, low <= high, lua_gettop(state), "interval is empty");
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    lua_pushinteger(state, static_cast<lua_Integer>(static_cast<std::uint64_t>(low) +
                                                    (span == 0 ? random.next() : random.next() % span)));
    return 1;
}

int reseed(lua_State* state) {
    LuaSandbox::of(state).random = Random(static_cast<std::uint64_t>(luaL_checkinteger(state, 1)));
    return 0;
}

int log_line(lua_State* state) {
    std::string line;
    for (int i = 1, count = lua_gettop(state); i <= count; ++i) {
        lua_pushcfunction(state, plain_tostring);
        lua_pushvalue(state, i);
        lua_call(state, 1, 1);
        line += (i > 1 ? " " : "") + std::string(lua_tostring(state, -1));
        lua_pop(state, 1);
    }
    log::info("{}", printable(line));
    return 0;
}

void replace(lua_State* state, const char* library, const char* name, lua_CFunction function) {
    lua_getglobal(state, library);
    lua_getfield(state, -1, name);
    function != nullptr ? lua_pushcclosure(state, function, 1) : (lua_pop(state, 1), lua_pushnil(state));
    lua_setfield(state, -2, name);
    lua_pop(state, 1);
}

}  // namespace

void open_safe_libraries(lua_State* state) {
    for (const luaL_Reg& library : {luaL_Reg{"_G", luaopen_base},
                                    {"math", luaopen_math},
                                    {"string", luaopen_string},
                                    {"table", luaopen_table},
                                    {"utf8", luaopen_utf8}}) {
        luaL_requiref(state, library.name, library.func, 1);
        lua_pop(state, 1);
    }
    for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "warn"})
        replace(state, "_G", name, nullptr);
    replace(state, "string", "dump", nullptr);
    replace(state, "_G", "pairs", guarded<ordered_pairs>);
    replace(state, "_G", "next", guarded<ordered_next>);
    replace(state, "_G", "setmetatable", guarded<plain_setmetatable>);
    replace(state, "_G", "tostring", plain_tostring);
    replace(state, "_G", "print", guarded<log_line>);
    replace(state, "_G", "log", guarded<log_line>);
    replace(state, "table", "sort", guarded<stable_sort>);
    replace(state, "math", "random", seeded_random);
    replace(state, "math", "randomseed", reseed);
}

}  // namespace helio
