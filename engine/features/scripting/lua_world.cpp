// The global functions.

#include "engine/core/text.h"
#include "engine/features/scripting/bindings.h"
#include "engine/platform/key_names.h"
#include "engine/world/camera.h"
#include "engine/world/contacts.h"
#include "engine/world/document.h"
#include "engine/world/height_field.h"
#include "engine/world/hierarchy.h"
#include "engine/world/inputs.h"
#include "engine/world/names.h"

namespace helio {
namespace {

template <class Map>
auto& entry_named(Map& map, const std::string& name, std::string_view what) {
    if (const auto found = map.find(name); found != map.end()) return found->second;
    std::vector<std::string_view> known;
    for (const auto& entry : map) known.emplace_back(entry.first);
    throw InputError("unknown {} '{}'{}", what, name, suggest(name, known));
}

int find(lua_State* state) {
    return ScriptHost::of(state).push_entity(world_of(state).find(luaL_checkstring(state, 1))), 1;
}

int find_tagged(lua_State* state) {
    World& world = world_of(state);
    const std::optional<TagId> tag = world.resources.get<Tags>().find(luaL_checkstring(state, 1));
    lua_newtable(state);
    lua_Integer count = 0;
    for (const Chunk& chunk : tag ? world.entities.chunks({.tag = tag}) : std::vector<Chunk>()) {
        for (const Entity entity : chunk.entities()) {
            ScriptHost::of(state).push_entity(entity);
            lua_rawseti(state, -2, ++count);
        }
    }
    return 1;
}

int spawn_prefab(lua_State* state) {
    World& world = world_of(state);
    lua_settop(state, 2);
    if (!lua_isnil(state, 2)) luaL_checktype(state, 2, LUA_TTABLE);
    const Entity made =
        spawn_one(world, entry_named(world.resources.get<Prefabs>().blueprints, luaL_checkstring(state, 1), "prefab"));
    ScriptHost::of(state).push_entity(made);
    if (lua_isnil(state, 2)) return 1;

    std::vector<std::string> keys;
    for (lua_pushnil(state); lua_next(state, 2) != 0; lua_pop(state, 1)) {
        if (lua_type(state, -2) != LUA_TSTRING)
            throw InputError("the second argument holds keys to set, as in {{position = vec(0, 1, 0)}}");
        keys.emplace_back(lua_tostring(state, -2));
    }
    std::sort(keys.begin(), keys.end());
    for (const std::string& key : keys) {
        lua_getfield(state, 2, key.c_str());
        lua_setfield(state, 3, key.c_str());
    }
    return 1;
}

int set_path(lua_State* state) {
    ScriptHost& host = ScriptHost::of(state);
    const std::string path = luaL_checkstring(state, 1);
    Change change;
    read_from_lua(state, 2, [&](Reader& reader, const Node& value) {
        Node root{.where = value.where};
        reach(root, path, value.where, reader.diagnostics())->assign(value);
        std::map<std::string, const Section*> sections;
        for (const Section& section : host.registry.sections()) {
            if (section.read_change) sections.emplace(section.key, &section);
        }
        change =
            entry_named(sections, root.children.front().key, "setting")->read_change(reader, root.children.front());
    });
    return change(host.world), 0;
}

int raycast(lua_State* state) {
    Ray ray{check_vector(state, 1), check_vector(state, 2)};
    ray.range = static_cast<float>(luaL_optnumber(state, 3, ray.range));
    if (!std::isfinite(glm::length(ray.origin) + glm::length(ray.direction)))
        throw InputError("a ray needs finite numbers");
    if (lua_gettop(state) > 3) ray.mask = 0;
    for (int i = 4; i <= lua_gettop(state); ++i) {
        luaL_argcheck(state, luaL_checkinteger(state, i) >= 1 && lua_tointeger(state, i) <= 32, i,
                      "layers go from 1 to 32");
        ray.mask |= 1u << (lua_tointeger(state, i) - 1);
    }
    const auto& cast = world_of(state).resources.get<ColliderQueries>().cast;
    const std::optional<Hit> hit = cast ? cast(world_of(state), ray) : std::nullopt;
    if (!hit) return lua_pushnil(state), 1;
    lua_createtable(state, 0, 4);
    for (const auto& [key, value] : {std::pair<const char*, Event::Value>{"entity", hit->entity},
                                     {"distance", hit->distance},
                                     {"point", hit->point},
                                     {"normal", hit->normal}}) {
        push_event_value(state, value);
        lua_setfield(state, -2, key);
    }
    return 1;
}

int ground_under(lua_State* state) {
    const std::optional<Ground> ground = Ground::of(world_of(state), check_entity(state, 1));
    if (!ground) throw InputError("the entity has no 'terrain'");
    const std::optional<Ground::Point> point = ground->under(check_vector(state, 2));
    if (!point) return lua_pushnil(state), 1;
    lua_pushnumber(state, point->position.y);
    return push_vector(state, point->normal), 2;
}

int pointer_ray(lua_State* state) {
    World& world = world_of(state);
    const Entity entity = active_camera(world);
    if (!entity) return lua_pushnil(state), 1;
    const Camera& camera = *world.entities.find<Camera>(entity);
    const auto& inputs = world.resources.get<Inputs>();
    const Quat rotation = world_rotation(world.entities, entity);
    const Vec3 aside = rotation * Vec3(inputs.value("mouse_x"), inputs.value("mouse_y"), 0) / kScreenHeight;
    push_vector(state, current_transform(world.entities, entity).translation() + aside * camera.orthographic);
    push_vector(state,
                glm::normalize(rotation * Vec3(0, 0, -1) +
                               aside * (camera.orthographic > 0 ? 0 : 2 * std::tan(glm::radians(camera.fov) / 2))));
    return 2;
}

int send(lua_State* state) {
    Event event{luaL_checkstring(state, 1)};
    if (const Entity entity = to_entity(state, 2))
        event.value = entity;
    else if (const std::optional<glm::dvec3> vector = to_vector(state, 2))
        event.value = Vec3(*vector);
    else if (lua_type(state, 2) == LUA_TNUMBER)
        event.value = lua_tonumber(state, 2);
    else if (lua_type(state, 2) == LUA_TSTRING)
        event.value = std::string(lua_tostring(state, 2));
    else if (lua_isboolean(state, 2))
        event.value = lua_toboolean(state, 2) != 0;
    else
        luaL_argexpected(state, lua_isnoneornil(state, 2), 2, "number, string, boolean, vector or entity");
    return world_of(state).resources.get<Events>().send(std::move(event)), 0;
}

template <auto ask>
int ask_input(lua_State* state) {
    const auto& inputs = world_of(state).resources.get<Inputs>();
    const std::string_view name = luaL_checkstring(state, 1);
    if (!inputs.knows(name))
        throw InputError("unknown action, axis or key '{}'{}", name, suggest(name, inputs.names()));
    const auto answer = (inputs.*ask)(name);
    if constexpr (std::is_same_v<decltype(answer), const bool>)
        lua_pushboolean(state, answer);
    else
        lua_pushnumber(state, answer);
    return 1;
}

int use_camera(lua_State* state) {
    const Entity entity = check_entity(state, 1);
    if (world_of(state).entities.find<Camera>(entity) == nullptr) throw InputError("the entity has no 'camera'");
    world_of(state).resources.get<ChosenCamera>().entity = entity;
    return 0;
}

int switch_scene(lua_State* state) {
    Resources& resources = world_of(state).resources;
    resources.get<Requests>().next_scene =
        entry_named(resources.get<OtherScenes>(), luaL_checkstring(state, 1), "entry of 'scenes'");
    return 0;
}

int quit(lua_State* state) {
    world_of(state).resources.get<Requests>().quit = true;
    return 0;
}

int time(lua_State* state) {
    return lua_pushnumber(state, static_cast<double>(world_of(state).tick) / kTicksPerSecond), 1;
}

}  // namespace

void open_world(lua_State* state) {
    for (const luaL_Reg& function : {luaL_Reg{"find", guarded<find>},
                                     {"find_tagged", guarded<find_tagged>},
                                     {"spawn", guarded<spawn_prefab>},
                                     {"set", guarded<set_path>},
                                     {"raycast", guarded<raycast>},
                                     {"ground_under", guarded<ground_under>},
                                     {"pointer_ray", guarded<pointer_ray>},
                                     {"send", guarded<send>},
                                     {"held", guarded<ask_input<&Inputs::held>>},
                                     {"pressed", guarded<ask_input<&Inputs::pressed>>},
                                     {"axis", guarded<ask_input<&Inputs::value>>},
                                     {"use_camera", guarded<use_camera>},
                                     {"switch_scene", guarded<switch_scene>},
                                     {"quit", guarded<quit>},
                                     {"time", time}}) {
        lua_register(state, function.name, function.func);
    }
}

void push_event_value(lua_State* state, const Event::Value& value) {
    if (const auto* entity = std::get_if<Entity>(&value))
        ScriptHost::of(state).push_entity(*entity);
    else if (const auto* vector = std::get_if<Vec3>(&value))
        push_vector(state, *vector);
    else if (const auto* text = std::get_if<std::string>(&value))
        lua_pushstring(state, text->c_str());
    else if (const auto* truth = std::get_if<bool>(&value))
        lua_pushboolean(state, *truth ? 1 : 0);
    else if (const auto* number = std::get_if<double>(&value))
        *number == std::floor(*number) && std::abs(*number) < 1e15
            ? lua_pushinteger(state, static_cast<lua_Integer>(*number))
            : lua_pushnumber(state, *number);
    else
        lua_pushnil(state);
}

}  // namespace helio
