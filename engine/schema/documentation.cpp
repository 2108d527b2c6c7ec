#include "engine/schema/documentation.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace helio {
namespace {

using Json = nlohmann::ordered_json;

/// The given records and every record within them, each once.
std::vector<const Type*> all_records(std::span<const Type* const> roots) {
    std::vector<const Type*> records(roots.begin(), roots.end());
    for (std::size_t i = 0; i < records.size(); ++i) {
        for (const Field& field : records[i]->fields) {
            const Type* type = field.type;
            while (type->element != nullptr) type = type->element;
            const auto same = [&](const Type* other) { return other->name == type->name; };
            if (type->form == Type::Form::record && std::none_of(records.begin(), records.end(), same))
                records.push_back(type);
        }
    }
    return records;
}

Json reference_to(std::string_view definition) {
    return {{"$ref", fmt::format("#/definitions/{}", definition)}};
}

Json closed_object(const Json& properties) {
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

Json any_of(const Json& first, const Json& second) {
    return {{"anyOf", Json::array({first, second})}};
}

Json or_parameter(const Json& schema) {
    return any_of(schema, reference_to("parameter"));
}

Json value_schema(const Type& type, const Range& range) {
    Json plain = Json::parse(type.json);
    if (std::isfinite(range.least)) plain[range.excludes_least ? "exclusiveMinimum" : "minimum"] = range.least;
    if (std::isfinite(range.most)) plain["maximum"] = range.most;
    if (!type.can_be_random) return plain;

    Json bounds = closed_object({{"min", or_parameter(plain)}, {"max", or_parameter(plain)}});
    bounds["required"] = Json::array({"min", "max"});
    return any_of(plain, closed_object({{"random", bounds}}));
}

Json schema_of(const Type& type, const Range& range) {
    switch (type.form) {
        case Type::Form::choice: return {{"enum", type.choices}};
        case Type::Form::list: {
            const Json item = or_parameter(schema_of(*type.element, range));
            return any_of({{"type", Json::array({"array", "null"})}, {"items", item}}, item);
        }
        case Type::Form::map:
            return {{"type", Json::array({"object", "null"})},
                    {"additionalProperties", or_parameter(schema_of(*type.element, range))}};
        case Type::Form::record: return reference_to(type.name);
        default: return value_schema(type, range);
    }
}

Json record_schema(const Type& type) {
    Json properties = {{"<<", Json::object()}};
    for (const Field& field : type.fields) {
        Json& property = properties[std::string(field.name)] = or_parameter(schema_of(*field.type, field.range));
        property["description"] = field.meaning;
    }
    Json schema = closed_object(properties);
    schema["type"] = Json::array({"object", "null"});
    if (!type.json.empty()) return any_of(schema, Json::parse(type.json));
    return type.shorthand.empty() ? schema : any_of(schema, properties[std::string(type.shorthand)]);
}

std::string type_cell(const Type& type, const Range& range) {
    switch (type.form) {
        case Type::Form::choice: return fmt::format("`{}`", fmt::join(type.choices, "`, `"));
        case Type::Form::list: return "list of " + type_cell(*type.element, range);
        case Type::Form::map: return "names, each with a " + type_cell(*type.element, range);
        case Type::Form::record: return fmt::format("[{0}](#{0})", type.name);
        default: return range.text().empty() ? type.name : fmt::format("{}, {}", type.name, range.text());
    }
}

std::string default_cell(const Type& record, const Field& field) {
    if (field.offset == Field::kElsewhere || !field.type->show) return "";
    const std::string shown = field.type->show(static_cast<const std::byte*>(record.defaults.get()) + field.offset);
    return shown.empty() ? "" : fmt::format("`{}`", shown);
}

}  // namespace

std::string json_schema(std::span<const Type* const> records) {
    Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Heliodor scene"}};
    schema.update(record_schema(*records.front()));
    Json& definitions = schema["definitions"];
    definitions["parameter"] = {{"type", "string"}, {"pattern", "^\\$"}};
    for (const Type* record : all_records(records)) {
        if (record != records.front()) definitions[record->name] = record_schema(*record);
    }
    return schema.dump(2) + "\n";
}

std::string reference_tables(std::span<const Type* const> records) {
    std::string page;
    for (const Type* record : all_records(records)) {
        page += fmt::format("\n## {}\n\n", record->name);
        if (!record->shorthand.empty()) page += fmt::format("A value alone stands for `{}`.\n\n", record->shorthand);
        page += "| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
        for (const Field& field : record->fields) {
            page +=
                fmt::format("| `{}` | {} | {} | {}{} |\n", field.name, type_cell(*field.type, field.range),
                            default_cell(*record, field), field.meaning, field.is_fixed ? " Fixed once loaded." : "");
        }
    }
    return page;
}

}  // namespace helio
