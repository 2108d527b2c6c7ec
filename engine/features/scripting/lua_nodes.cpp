#include "engine/features/scripting/bindings.h"
#include "engine/schema/numbers.h"
#include "engine/world/names.h"

namespace helio {
namespace {

class NodeBuilder {
public:
    NodeBuilder(lua_State* state, const Location& where) : state_(state), where_(where) {}

    /// Of the value on top of the stack, which it takes off.
    Node take(int depth) {
        constexpr int kDeepest = 16;
        constexpr int kMostValues = 1'000'000;
        if (depth > kDeepest || ++values_ > kMostValues)
            throw InputError("the value is too large or too deeply nested");
        luaL_checkstack(state_, 4, nullptr);
        Node node{.where = where_, .key_where = where_};
        if (const LuaVector* vector = to_lua_vector(state_, -1)) {
            node.kind = Node::Kind::list;
            for (int axis = 0; axis < 3; ++axis)
                node.children.push_back(scalar(fmt::format("{}", vector->value[axis])));
        } else if (const Entity entity = to_entity(state_, -1)) {
            World& world = ScriptHost::of(state_).world;
            const Name* name = world.entities.find<Name>(entity);
            if (name == nullptr) throw InputError("a field can refer only to an entity with a name");
            node = scalar(world.resources.get<Names>().text(*name));
        } else if (lua_istable(state_, -1)) {
            lua_rawlen(state_, -1) > 0 ? take_items(node, depth) : take_entries(node, depth);
        } else if (lua_isstring(state_, -1) != 0 || lua_isboolean(state_, -1)) {
            node = scalar(luaL_tolstring(state_, -1, nullptr));
            lua_pop(state_, 1);
            values_ += static_cast<int>(node.weight()) - 1;
        } else if (!lua_isnil(state_, -1)) {
            throw InputError("a field can't be given this {}", luaL_typename(state_, -1));
        }
        lua_pop(state_, 1);
        return node;
    }

private:
    Node scalar(std::string text) const {
        return {.kind = Node::Kind::scalar, .where = where_, .text = std::move(text), .key_where = where_};
    }

    void take_items(Node& node, int depth) {
        node.kind = Node::Kind::list;
        for (lua_Unsigned i = 1; i <= lua_rawlen(state_, -1); ++i) {
            lua_rawgeti(state_, -1, static_cast<lua_Integer>(i));
            node.children.push_back(take(depth + 1));
        }
    }

    void take_entries(Node& node, int depth) {
        node.kind = Node::Kind::map;
        for (lua_pushnil(state_); lua_next(state_, -2) != 0;) {
            if (lua_type(state_, -2) != LUA_TSTRING) throw InputError("the keys of a value must be text");
            node.children.push_back(take(depth + 1));
            node.children.back().key = lua_tostring(state_, -1);
        }
        std::sort(node.children.begin(), node.children.end(),
                  [](const Node& a, const Node& b) { return a.key < b.key; });
    }

    lua_State* state_;
    Location where_;
    int values_ = 0;
};

}  // namespace

void push_node(lua_State* state, const Node& node) {
    luaL_checkstack(state, 4, nullptr);
    if (node.is_list() || node.is_map()) {
        lua_newtable(state);
        for (std::size_t i = 0; i < node.children.size(); ++i) {
            push_node(state, node.children[i]);
            node.is_list() ? lua_rawseti(state, -2, static_cast<lua_Integer>(i) + 1)
                           : lua_setfield(state, -2, node.children[i].key.c_str());
        }
    } else if (!node.is_scalar()) {
        lua_pushnil(state);
    } else if (node.text == "true" || node.text == "false") {
        lua_pushboolean(state, node.text == "true" ? 1 : 0);
    } else if (lua_stringtonumber(state, node.text.c_str()) == 0) {
        lua_pushstring(state, node.text.c_str());
    }
}

void read_from_lua(lua_State* state, int index, const std::function<void(Reader&, const Node&)>& read) {
    Diagnostics diagnostics;
    Reader reader(diagnostics, ScriptHost::of(state).world.resources);
    reader.set_seed(LuaSandbox::of(state).random.next());
    reader.reads_files = false;
    lua_pushvalue(state, index);
    read(reader, NodeBuilder(state, {&diagnostics.add_source(script_place(state), {}, {})}).take(0));
    reader.run_deferred();
    if (diagnostics.error_count() > 0) throw InputError("{}", diagnostics.first_error());
}

}  // namespace helio
