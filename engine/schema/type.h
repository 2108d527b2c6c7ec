#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/hash.h"

namespace helio {

class Reader;
struct Node;
struct Numbers;
struct Type;

/// Chooses the `describe` overload for T, which declares how a T is written in a scene file.
template <class T>
struct Tag {};

template <class T>
const Type& type_of();

/// What a number, or each number in a vector, must lie within.
struct Range {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    bool excludes_least = false;

    bool contains(double number) const { return (excludes_least ? number > least : number >= least) && number <= most; }

    /// "at least 0", "from 1 to 179", or nothing if any number will do.
    std::string text() const;
};

/// One key of a record. Reading, validation, the JSON Schema and the reference page all come from it.
struct Field {
    /// The offset of a key that is documented with a record but stored outside it.
    static constexpr std::size_t kElsewhere = ~std::size_t{0};

    std::string_view name;
    std::string_view meaning;
    const Type* type = nullptr;
    std::size_t offset = 0;
    Range range;
    bool is_fixed = false;

    Field at_least(double least) const { return within({.least = least}); }
    Field above(double least) const { return within({.least = least, .excludes_least = true}); }
    Field between(double least, double most) const { return within({.least = least, .most = most}); }
    Field within(const Range& bounds) const;

    /// It is used when the scene loads, so the timeline may not set it.
    Field fixed() const;
};

/// A fault that takes more than one field to see.
struct Conflict {
    std::string_view field;
    std::string message;
};

/// How values of one C++ type are written in a scene file.
struct Type {
    enum class Form {
        value,   ///< Described by `json`.
        choice,  ///< One of `choices`.
        list,    ///< Of `element`s. One alone may stand without brackets.
        map,     ///< From the user's names to `element`s.
        record,  ///< `fields`.
    };

    Form form = Form::value;
    std::string name;
    std::size_t size = 0;
    std::string json;  ///< A value's JSON Schema. For a record, that of its other form, if it has one.
    bool can_be_random = false;
    bool is_indirect = false;  ///< It is written as its form says, but the value is only a number that stands for that.
    std::vector<std::string_view> choices;
    const Type* element = nullptr;
    std::vector<Field> fields;
    std::string_view shorthand;            ///< The field that a record's lone scalar stands for.
    std::shared_ptr<const void> defaults;  ///< A record with nothing given.

    std::function<void(Reader&, const Node&, void* value, const Range&)> read;
    std::function<std::string(const void* value)> show;  ///< As it would be written. Empty if there is no such form.
    std::function<std::optional<Conflict>(const void* value)> check;

    void (*mix)(const void* from, const void* to, float share, void* value) = nullptr;  ///< For easing.

    // For code that reads and writes a type which is made of numbers. A rotation's are degrees.
    Numbers (*load)(const void* value) = nullptr;
    void (*store)(const Numbers&, void* value) = nullptr;
    std::size_t numbers = 0;
    bool is_whole = false;
    bool takes_one_number = false;

    Type with_shorthand(std::string_view field) const;

    /// Adds the fields of a member that is a record, as keys of this one.
    template <class Owner, class Member>
    Type with_fields_of(Member Owner::*member) const;

    std::vector<std::string_view> field_names() const;

    /// Adds a value whose type is trivially copyable to a hash, leaving out padding.
    void hash(const void* value, Hash& into) const;
};

void read_record(const Type& type, Reader& reader, const Node& node, void* value);
void read_choice(const Type& type, Reader& reader, const Node& node, void* value);

template <class Owner, class Member>
Field field(std::string_view name, Member Owner::*member, std::string_view meaning) {
    const Owner sample{};
    const auto offset = reinterpret_cast<const char*>(&(sample.*member)) - reinterpret_cast<const char*>(&sample);
    return {name, meaning, &type_of<Member>(), static_cast<std::size_t>(offset)};
}

template <class Owner, class Member>
Type Type::with_fields_of(Member Owner::*member) const {
    Type joined = *this;
    for (Field inner : type_of<Member>().fields) {
        inner.offset += field({}, member, {}).offset;
        joined.fields.push_back(inner);
    }
    return joined;
}

/// A struct written as a map. Its initialisers are the defaults.
template <class T, class... Fields>
Type record(std::string name, const Fields&... fields) {
    return {.form = Type::Form::record,
            .name = std::move(name),
            .size = sizeof(T),
            .fields = {fields...},
            .defaults = std::make_shared<T>(),
            .read = [](Reader& reader, const Node& node, void* value, const Range&) {
                read_record(type_of<T>(), reader, node, value);
            }};
}

/// Adds a test of the whole record, run whenever one has been read.
template <class T>
Type checked(Type type, std::optional<Conflict> (*check)(const T&)) {
    type.check = [check](const void* value) { return check(*static_cast<const T*>(value)); };
    return type;
}

/// An enum, with the names of its values in order. Letter case does not matter when reading.
template <class Enum>
Type choice(std::string name, const std::vector<std::string_view>& names) {
    static_assert(std::is_same_v<std::underlying_type_t<Enum>, int>);
    return {.form = Type::Form::choice,
            .name = std::move(name),
            .size = sizeof(Enum),
            .choices = names,
            .read = [](Reader& reader, const Node& node, void* value,
                       const Range&) { read_choice(type_of<Enum>(), reader, node, value); },
            .show =
                [names](const void* value) {
                    return std::string(names.at(static_cast<std::size_t>(*static_cast<const Enum*>(value))));
                }};
}

/// A type that reads itself. `json` is its JSON Schema.
template <class T>
Type custom(std::string name, std::string json, void (*read)(Reader&, const Node&, T&)) {
    return {.name = std::move(name),
            .size = sizeof(T),
            .json = std::move(json),
            .read = [read](Reader& reader, const Node& node, void* value, const Range&) {
                read(reader, node, *static_cast<T*>(value));
            }};
}

/// A type that is written as `written` is, and stores a T that stands for it.
template <class T>
Type indirect(Type written, void (*read)(Reader&, const Node&, T&)) {
    written.size = sizeof(T);
    written.is_indirect = true;
    written.show = nullptr;
    written.check = nullptr;
    written.read = custom({}, {}, read).read;
    return written;
}

/// A struct that is written as its only member: `position: [1, 2, 3]`.
template <class T, class Member>
Type written_as(Member T::* /*member*/) {
    static_assert(sizeof(T) == sizeof(Member) && std::is_standard_layout_v<T>);
    return type_of<Member>();
}

/// For documenting a map from the user's names to values. Whoever owns the map reads it.
Type map_of(const Type& element);

template <class T>
const Type& type_of() {
    static const Type type = describe(Tag<T>{});
    return type;
}

}  // namespace helio
