#include "engine/schema/type.h"

#include <cmath>
#include <cstring>

#include "engine/core/text.h"
#include "engine/schema/reader.h"

namespace helio {

std::string Range::text() const {
    const bool has_least = std::isfinite(least);
    if (!std::isfinite(most))
        return has_least ? fmt::format("{} {:.10g}", excludes_least ? "above" : "at least", least) : "";
    if (!has_least) return fmt::format("at most {:.10g}", most);
    if (excludes_least) return fmt::format("above {:.10g} and at most {:.10g}", least, most);
    return fmt::format("from {:.10g} to {:.10g}", least, most);
}

Field Field::within(const Range& bounds) const {
    Field changed = *this;
    changed.range = bounds;
    return changed;
}

Field Field::fixed() const {
    Field changed = *this;
    changed.is_fixed = true;
    return changed;
}

Type Type::with_shorthand(std::string_view field) const {
    Type changed = *this;
    changed.shorthand = field;
    return changed;
}

std::vector<std::string_view> Type::field_names() const {
    std::vector<std::string_view> names;
    for (const Field& member : fields) names.push_back(member.name);
    return names;
}

void Type::hash(const void* value, Hash& into) const {
    const auto* bytes = static_cast<const std::byte*>(value);
    if (form != Form::record || is_indirect) {
        into.add_bytes({bytes, size});
        return;
    }
    for (const Field& member : fields) member.type->hash(bytes + member.offset, into);
}

void read_record(const Type& type, Reader& reader, const Node& node, void* value) {
    reader.read_fields(type, node, value);
}

void read_choice(const Type& type, Reader& reader, const Node& node, void* value) {
    if (!node.is_scalar()) return reader.expected(node, fmt::format("a {}", type.name));
    const auto found = std::find(type.choices.begin(), type.choices.end(), lowercase(node.text));
    if (found == type.choices.end()) return reader.unknown(node.where, type.name, node.text, type.choices);
    const auto index = static_cast<int>(found - type.choices.begin());
    std::memcpy(value, &index, sizeof index);
    reader.note_value(value, sizeof index, Hash().add(*found));
}

Type map_of(const Type& element) {
    return {.form = Type::Form::map, .name = "map of " + element.name, .element = &element};
}

}  // namespace helio
