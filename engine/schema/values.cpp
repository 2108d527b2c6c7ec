#include "engine/schema/values.h"

#include "engine/core/text.h"
#include "engine/schema/yaml.h"

namespace helio {
namespace {

constexpr const char* kTextJson = R"({"type": ["string", "number", "boolean"]})";

void read_bool(Reader& reader, const Node& node, bool& value) {
    const std::string word = lowercase(node.text);
    const bool yes = word == "true" || word == "yes" || word == "on";
    const bool no = word == "false" || word == "no" || word == "off";
    if (!yes && !no) return reader.expected(node, "true or false");
    value = yes;
    reader.note_value(&value, sizeof value, Hash().add(value));
}

void read_text(Reader& reader, const Node& node, std::string& value) {
    if (!node.is_scalar()) return reader.expected(node, "text");
    value = node.text;
    reader.note_value(&value, sizeof(std::string), Hash().add(value));
}

void read_mention(Reader& reader, const Node& node, Mention& value) {
    value.where = node.where;
    if (!node.is_scalar() || node.text.empty()) return reader.expected(node, "a name");
    read_text(reader, node, value.text);
}

}  // namespace

Type describe(Tag<bool>) {
    Type type =
        custom("boolean", R"({"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no", "on", "off"]}]})", read_bool);
    type.show = [](const void* value) { return *static_cast<const bool*>(value) ? "true" : "false"; };
    return type;
}

Type describe(Tag<std::string>) {
    Type type = custom("text", kTextJson, read_text);
    type.show = [](const void* value) { return *static_cast<const std::string*>(value); };
    return type;
}

Type describe(Tag<Mention>) {
    return custom("name", kTextJson, read_mention);
}

void parse_argument(const Type& type, const std::string& option, const std::string& text, void* value,
                    const Range& range) {
    Diagnostics diagnostics;
    Resources resources;
    Reader(diagnostics, resources)
        .read(type, parse_yaml(diagnostics.add_source(option, {}, text), diagnostics), value, range);
    diagnostics.throw_if_any();
}

std::filesystem::path resolve_path(const Node& name) {
    std::string text = name.text;
    std::replace(text.begin(), text.end(), '\\', '/');
    return name.where.source->folder() / text;
}

std::span<const Node> items_of(const Node& node) {
    if (node.is_list() || node.is_null()) return node.children;
    return {&node, 1};
}

}  // namespace helio
