#include "engine/features/scripting/script_host.h"

#include "engine/core/log.h"
#include "engine/core/text.h"
#include "engine/features/scripting/bindings.h"

#include "engine/world/behaviour.h"
#include "engine/world/contacts.h"

namespace helio {

ScriptHost::ScriptHost(World& owner)
    : world(owner),
      registry(owner.resources.get<Registry>()),
      library_(owner.resources.get<ScriptLibrary>()),
      sandbox_(library_.seed),
      lua_(sandbox_.state()) {
    sandbox_.owner = this;
    sandbox_.protect([&] {
        open_vectors(lua_);
        open_fields(lua_);
        open_materials(lua_);
        open_entities(lua_);
        open_world(lua_);
    });
    world.resources.get<Events>().listen([this](World&, const Event& event) { return deliver(event); });
}

ScriptHost::Known& ScriptHost::known(Entity entity) {
    if (entity.index >= known_.size()) known_.resize(entity.index + 1);
    Known& slot = known_[entity.index];
    if (slot.generation < entity.generation) {
        luaL_unref(lua_, LUA_REGISTRYINDEX, slot.table);
        slot = {entity.generation};
    }
    return slot;
}

void ScriptHost::push_entity(Entity entity) {
    if (!entity) return lua_pushnil(lua_);
    Known& slot = known(entity);
    if (slot.generation != entity.generation) return push_new_entity_table(lua_, entity);
    if (slot.table == LUA_NOREF) {
        push_new_entity_table(lua_, entity);
        slot.table = luaL_ref(lua_, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, slot.table);
}

/// Looks for `update`, `onUpdate` and the like among the globals on top of the stack.
static void warn_of_near_miss(lua_State* state, const std::string& file, const std::string& hook) {
    const auto letters = [](const std::string& name) { return replace_all(lowercase(name), "_", ""); };
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        if (lua_type(state, -2) != LUA_TSTRING || !lua_isfunction(state, -1)) continue;
        const std::string name = lua_tostring(state, -2);
        if (letters(name) == letters(hook) || (hook == "on_update" && lowercase(name) == "update"))
            log::warning("a script in {} has '{}', which the engine never calls; did you mean '{}'?", printable(file),
                         name, hook);
    }
}

/// A script has globals of its own, over those that all share.
const ScriptHost::Hooks& ScriptHost::hooks_of(std::uint32_t script) {
    constexpr std::array<const char*, kHooks> kNames{"on_start",     "on_update",         "on_late_update",
                                                     "on_collision", "on_collision_exit", "on_event"};
    if (script >= hooks_.size()) hooks_.resize(script + 1);
    if (hooks_[script]) return *hooks_[script];

    const Script& source = library_.scripts[script];
    lua_newtable(lua_);
    lua_createtable(lua_, 0, 1);
    lua_pushglobaltable(lua_);
    lua_setfield(lua_, -2, "__index");
    lua_setmetatable(lua_, -2);
    if (luaL_loadbufferx(lua_, source.text.data(), source.text.size(), ("@" + source.file).c_str(), "t") != LUA_OK)
        lua_error(lua_);
    lua_pushvalue(lua_, -2);
    lua_setupvalue(lua_, -2, 1);
    sandbox_.call(0, 0);

    Hooks& hooks = hooks_[script].emplace();
    for (std::size_t hook = 0; hook < kHooks; ++hook) {
        lua_pushstring(lua_, kNames.at(hook));
        lua_rawget(lua_, -2);
        hooks.at(hook) = luaL_ref(lua_, LUA_REGISTRYINDEX);
        is_used_.at(hook) = is_used_.at(hook) || hooks.at(hook) != LUA_REFNIL;
        if (hooks.at(hook) == LUA_REFNIL) warn_of_near_miss(lua_, source.file, kNames.at(hook));
    }
    lua_pop(lua_, 1);
    return hooks;
}

template <class Push>
bool ScriptHost::call(Entity entity, Hook hook, const Push& push) {
    if (!world.entities.alive(entity) || !world.entities.archetype(entity).enabled()[component_id<Scripts>()])
        return false;
    for (const std::uint32_t script : library_.lists[known(entity).started_list]) {
        const int function = hooks_of(script)[hook];
        if (function == LUA_REFNIL || !world.entities.alive(entity)) continue;
        lua_rawgeti(lua_, LUA_REGISTRYINDEX, function);
        push_entity(entity);
        sandbox_.call(1 + push(), 1);
        const bool consumed = hook == kEvent && lua_toboolean(lua_, -1) != 0;
        lua_pop(lua_, 1);
        if (consumed) return true;
    }
    return false;
}

template <class Push>
bool ScriptHost::call_all(Hook hook, const Push& push) {
    if (!is_used_.at(hook)) return false;
    const std::vector<Entity> entities = entities_with<Scripts>(world);
    return std::any_of(entities.begin(), entities.end(), [&](Entity entity) { return call(entity, hook, push); });
}

void ScriptHost::start_script(Entity entity, std::uint32_t script) {
    const int function = hooks_of(script)[kStart];
    push_entity(entity);
    for (const Node& value : library_.scripts[script].values.children) {
        lua_pushstring(lua_, value.key.c_str());
        push_node(lua_, value);
        lua_rawset(lua_, -3);
    }
    if (function == LUA_REFNIL) return lua_pop(lua_, 1);
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, function);
    lua_insert(lua_, -2);
    sandbox_.call(1, 0);
}

void ScriptHost::start_new() {
    const Version before = std::exchange(moment_, world.entities.mark());
    std::vector<Entity> changed;
    for (const Chunk& chunk : world.entities.chunks(Query::with<Scripts>())) {
        if (chunk.changed_after<Scripts>(before))
            changed.insert(changed.end(), chunk.entities().begin(), chunk.entities().end());
    }
    for (const Entity entity : changed) {
        const auto* scripts = world.entities.find<Scripts>(entity);
        if (scripts == nullptr) continue;
        const std::vector<std::uint32_t>& wanted = library_.lists[scripts->list];
        const std::vector<std::uint32_t>& started =
            library_.lists[std::exchange(known(entity).started_list, scripts->list)];
        for (const std::uint32_t script : wanted) {
            if (world.entities.alive(entity) && std::find(started.begin(), started.end(), script) == started.end())
                start_script(entity, script);
        }
    }
}

void ScriptHost::start() {
    sandbox_.protect([&] { start_new(); });
}

void ScriptHost::update() {
    sandbox_.protect([&] {
        start_new();
        call_all(kUpdate, [&] { return lua_pushnumber(lua_, 1.0 / kTicksPerSecond), 1; });
    });
}

void ScriptHost::late_update() {
    sandbox_.protect([&] {
        start_new();
        deliver_collisions();
        call_all(kLateUpdate, [&] { return lua_pushnumber(lua_, 1.0 / kTicksPerSecond), 1; });
    });
}

void ScriptHost::deliver_collisions() {
    for (const Collision& collision : world.resources.get<Collisions>()) {
        for (const bool is_first : {true, false}) {
            call(is_first ? collision.first : collision.second, collision.entered ? kCollision : kCollisionExit, [&] {
                push_entity(is_first ? collision.second : collision.first);
                lua_createtable(lua_, 0, 2);
                push_vector(lua_, collision.point);
                lua_setfield(lua_, -2, "point");
                push_vector(lua_, is_first ? collision.normal : -collision.normal);
                lua_setfield(lua_, -2, "normal");
                return 2;
            });
        }
    }
}

bool ScriptHost::deliver(const Event& event) {
    bool consumed = false;
    sandbox_.protect([&] {
        start_new();
        consumed = call_all(kEvent, [&] {
            lua_createtable(lua_, 0, 2);
            lua_pushstring(lua_, event.name.c_str());
            lua_setfield(lua_, -2, "name");
            push_event_value(lua_, event.value);
            lua_setfield(lua_, -2, "value");
            return 1;
        });
    });
    return consumed;
}

}  // namespace helio
