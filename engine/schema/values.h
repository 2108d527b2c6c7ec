#pragma once

// The types that fields are built from.

#include <algorithm>

#include "engine/core/clock.h"
#include "engine/core/color.h"
#include "engine/schema/reader.h"

namespace helio {

/// Factors along X, Y and Z. One number stands for all three.
struct Factors {
    Vec3 value{1};

    bool operator==(const Factors&) const = default;
};

/// A word that names something, and where it was written, for reporting it if there is no such thing.
struct Mention {
    std::string text;
    Location where;
};

Type describe(Tag<bool>);
Type describe(Tag<std::string>);
Type describe(Tag<Mention>);

Type describe(Tag<int>);
Type describe(Tag<std::int64_t>);
Type describe(Tag<float>);
Type describe(Tag<Vec2>);
Type describe(Tag<Vec3>);
Type describe(Tag<Quat>);
Type describe(Tag<Factors>);
Type describe(Tag<Size>);
Type describe(Tag<Duration>);
Type describe(Tag<Color>);
Type describe(Tag<LinearColor>);

/// Reads one value from the command line, such as a time. Throws a SceneError that names `option`.
void parse_argument(const Type& type, const std::string& option, const std::string& text, void* value,
                    const Range& range);

template <class T>
T parse_argument(const std::string& option, const std::string& text, const Range& range = {}) {
    T value{};
    parse_argument(type_of<T>(), option, text, &value, range);
    return value;
}

/// The file that a scalar names, relative to the file that the scalar stands in. Backslashes count as slashes.
std::filesystem::path resolve_path(const Node& name);

/// The items of a list. Anything else is a list of itself alone, and nothing is an empty one.
std::span<const Node> items_of(const Node& node);

template <class T>
Type describe(Tag<std::vector<T>>) {
    return {.form = Type::Form::list,
            .name = "list of " + type_of<T>().name,
            .size = sizeof(std::vector<T>),
            .element = &type_of<T>(),
            .read = [](Reader& reader, const Node& node, void* value, const Range& range) {
                auto& list = *static_cast<std::vector<T>*>(value);
                const bool is_one_vector =
                    std::is_same_v<T, Vec3> && node.is_list() && !node.children.empty() && node.children[0].is_scalar();
                for (const Node& item : is_one_vector ? std::span(&node, 1) : items_of(node))
                    reader.read(item, list.emplace_back(), range);
            }};
}

/// A value that has no default.
template <class T>
Type describe(Tag<std::optional<T>>) {
    Type type = type_of<T>();
    type.size = sizeof(std::optional<T>);
    type.show = nullptr;
    type.mix = nullptr;
    type.read = [](Reader& reader, const Node& node, void* value, const Range& range) {
        reader.read(node, static_cast<std::optional<T>*>(value)->emplace(), range);
    };
    return type;
}

/// A value that, if it is random, is drawn anew at each use instead of once.
template <class T>
class Varying {
public:
    explicit Varying(const T& initial = {}) : patch_(Patch::of(initial)) {}

    T at(std::uint64_t copy) const { return patch_.make<T>(copy); }

    friend Type describe(Tag<Varying>) {
        Type type = type_of<T>();
        type.size = sizeof(Varying);
        type.mix = nullptr;
        type.show = [](const void* value) {
            return type_of<T>().show(static_cast<const Varying*>(value)->patch_.bytes().data());
        };
        type.read = [](Reader& reader, const Node& node, void* value, const Range& range) {
            reader.read(type_of<T>(), node, static_cast<Varying*>(value)->patch_, range);
        };
        return type;
    }

private:
    Patch patch_;
};

}  // namespace helio
