// Components through their field tables. Numbers go straight in and out. Anything else is read as a scene's value is.

#include <cstring>

#include "engine/core/text.h"
#include "engine/features/scripting/bindings.h"
#include "engine/render/material_reader.h"
#include "engine/render/sweeping.h"
#include "engine/world/label.h"

namespace helio {
namespace {

const char kRecordMetatable = 0;
const char kOpaqueMetatable = 0;

/// A value that has no form in Lua, such as a mesh. It can be compared, and given to another field of its type.
struct Opaque {
    const Type* type;
    std::array<std::byte, 64> bytes{};
};

static_assert(sizeof(Opaque) != sizeof(LuaVector) && sizeof(Opaque) != sizeof(FieldPath));

std::string_view name_of(const FieldPath& path) {
    return path.field != nullptr ? path.field->name : path.component->key;
}

/// Stores a component's new value, if it passes its record's check.
template <class Change>
void change_component(World& world, const FieldPath& path, const Change& change) {
    const ComponentKey& component = *path.component;
    if (!world.entities.alive(path.entity)) throw InputError("the entity has been destroyed");
    if (path.field != nullptr && path.field->is_fixed)
        throw InputError("'{}' cannot change while the scene plays", name_of(path));
    std::byte* stored = world.entities.edit(path.entity, component.id);
    if (stored != nullptr && !component.type->check) return change(stored + path.offset);

    Patch value(stored != nullptr ? std::span<const std::byte>(stored, component.type->size)
                                  : component.defaults.bytes());
    change(&value.bytes()[path.offset]);
    if (const std::optional<Conflict> conflict =
            component.type->check ? component.type->check(value.bytes().data()) : std::nullopt)
        throw InputError("{}", conflict->message);
    value.make(world.entities.add(path.entity, component.id), 1, 0);
}

/// The value stands for the whole component, or under its field's key if that is one of the component's own.
void read_value(lua_State* state, const FieldPath& path, int index) {
    World& world = ScriptHost::of(state).world;
    const ComponentKey& component = *path.component;
    if (!world.entities.alive(path.entity)) throw InputError("the entity has been destroyed");
    const std::byte* stored = world.entities.find(path.entity, component.id);
    Patch value(stored != nullptr ? std::span(stored, component.type->size) : component.defaults.bytes());
    read_from_lua(state, index, [&](Reader& reader, const Node& node) {
        reader.is_loose = is_swept(component);
        const std::vector<Field>& own = component.type->fields;
        const bool is_own =
            std::any_of(own.begin(), own.end(), [&](const Field& field) { return &field == path.field; });
        if (path.field != nullptr && !is_own)
            return reader.read(path.type(), node, &value.bytes()[path.offset], path.field->range);
        Node whole = path.field != nullptr ? Node{.where = node.where} : node;
        if (path.field != nullptr) whole.ensure(path.field->name, node.where).assign(node);
        reader.read_change(*component.type, whole, value);
    });
    value.make(world.entities.add(path.entity, component.id), 1, 0);
}

int index_record(lua_State* state) {
    push_field(state, field_within(*to_userdata<FieldPath>(state, 1), luaL_checkstring(state, 2)));
    return 1;
}

int assign_record(lua_State* state) {
    assign_field(state, field_within(*to_userdata<FieldPath>(state, 1), luaL_checkstring(state, 2)), 3);
    return 0;
}

int same_opaque(lua_State* state) {
    const Opaque* a = to_userdata<Opaque>(state, 1);
    const Opaque* b = to_userdata<Opaque>(state, 2);
    return lua_pushboolean(state, a != nullptr && b != nullptr && a->type == b->type && a->bytes == b->bytes ? 1 : 0),
           1;
}

}  // namespace

void open_fields(lua_State* state) {
    const lua_CFunction show = [](lua_State* in) { return lua_pushstring(in, "field"), 1; };
    make_metatable(state, &kRecordMetatable,
                   {{"__index", guarded<index_record>}, {"__newindex", guarded<assign_record>}, {"__tostring", show}});
    make_metatable(state, &kOpaqueMetatable, {{"__eq", same_opaque}, {"__tostring", show}});
}

const Field& field_named(const Type& record, std::string_view name, std::string_view key) {
    for (const Field& field : record.fields) {
        if (field.name == key) return field;
    }
    throw InputError("'{}' has no field '{}'{}", name, key, suggest(key, record.field_names()));
}

FieldPath field_within(const FieldPath& record, std::string_view name) {
    const Field& field = field_named(record.type(), name_of(record), name);
    return {record.entity, record.component, &field, record.offset + field.offset};
}

bool push_plain_value(lua_State* state, const Type& type, const std::byte* value, const FieldPath& source) {
    if (type.load != nullptr) {
        const Numbers numbers = type.load(value);
        if (numbers.count > 1) {
            push_vector(state, {numbers.values[0], numbers.values[1], numbers.values[2]}, source);
        } else {
            type.is_whole ? lua_pushinteger(state, static_cast<lua_Integer>(numbers[0]))
                          : lua_pushnumber(state, numbers[0]);
        }
    } else if (&type == &type_of<bool>()) {
        lua_pushboolean(state, *reinterpret_cast<const bool*>(value) ? 1 : 0);
    } else if (&type == &type_of<Label>()) {
        lua_pushstring(state, world_of(state).resources.get<Labels>()[*reinterpret_cast<const Label*>(value)].c_str());
    } else if (type.form == Type::Form::choice && type.show) {
        lua_pushstring(state, type.show(value).c_str());
    } else {
        return false;
    }
    return true;
}

void push_field(lua_State* state, const FieldPath& path) {
    const std::byte* component = world_of(state).entities.find(path.entity, path.component->id);
    if (component == nullptr) return lua_pushnil(state);
    const std::byte* value = component + path.offset;
    const Type& type = path.type();
    if (push_plain_value(state, type, value, path)) return;
    if (path.component->id == component_id<MaterialRef>()) return push_material(state, path.entity);
    if (type.form == Type::Form::record && !type.is_indirect) return push_userdata(state, &kRecordMetatable, path);

    Opaque opaque{&type};
    if (type.size > opaque.bytes.size()) throw InputError("scripts can't read '{}'", name_of(path));
    std::memcpy(opaque.bytes.data(), value, type.size);
    push_userdata(state, &kOpaqueMetatable, opaque);
}

void assign_numbers(World& world, const FieldPath& path, const Numbers& numbers) {
    const Type& type = path.type();
    const Range range = path.field != nullptr ? path.field->range : Range();
    for (std::size_t i = 0; i < numbers.count; ++i) {
        const double number = numbers[i];
        if (!(std::abs(number) <= (type.is_whole ? 2e9 : 1e30)))
            throw InputError("'{}' can't be {}", name_of(path), number);
        if (!range.contains(number)) throw InputError("'{}' must be {}, not {}", name_of(path), range.text(), number);
        if (type.is_whole && number != std::floor(number))
            throw InputError("'{}' must be a whole number, not {}", name_of(path), number);
    }
    change_component(world, path, [&](void* value) { type.store(numbers, value); });
}

void assign_field(lua_State* state, const FieldPath& path, int index) {
    World& world = ScriptHost::of(state).world;
    const Type& type = path.type();
    if (lua_isnil(state, index) && path.field == nullptr) {
        if (path.component->essential) throw InputError("every entity keeps its '{}'", name_of(path));
        if (world.entities.alive(path.entity)) world.entities.remove(path.entity, path.component->id);
    } else if (type.load != nullptr && lua_type(state, index) == LUA_TNUMBER && type.takes_one_number) {
        assign_numbers(world, path, {{lua_tonumber(state, index)}, 1});
    } else if (const std::optional<glm::dvec3> vector =
                   type.numbers > 1 && type.load != nullptr ? to_vector(state, index) : std::nullopt) {
        assign_numbers(world, path, {{vector->x, vector->y, vector->z}, type.numbers});
    } else if (const Opaque* opaque = to_userdata<Opaque>(state, index); opaque != nullptr && opaque->type == &type) {
        change_component(world, path, [&](void* value) { std::memcpy(value, opaque->bytes.data(), type.size); });
    } else if (const std::optional<MaterialRef> material =
                   &type == &type_of<MaterialRef>() ? to_material(state, index) : std::nullopt) {
        change_component(world, path, [&](void* value) { *static_cast<MaterialRef*>(value) = *material; });
    } else {
        read_value(state, path, index);
    }
}

}  // namespace helio
