#pragma once

// Stored structs list their fields once, in a `json_fields` overload, for both writing and reading.

#include <nlohmann/json.hpp>

#include <optional>

#include "engine/core/error.h"

namespace helio {

using Json = nlohmann::ordered_json;

struct JsonWriter {
    Json& json;

    template <class T>
    void operator()(const char* name, const T& value) const {
        json[name] = value;
    }

    template <class T>
    void operator()(const char* name, const std::optional<T>& value) const {
        json[name] = value ? Json(*value) : Json();
    }
};

struct JsonReader {
    const Json& json;

    template <class T>
    void operator()(const char* name, T& value) const {
        json.at(name).get_to(value);
    }

    template <class T>
    void operator()(const char* name, std::optional<T>& value) const {
        if (!json.at(name).is_null()) json.at(name).get_to(value.emplace());
    }
};

template <class T>
concept HasJsonFields = requires(T value, JsonReader reader) {
    json_fields(value, reader);
};

template <HasJsonFields T>
void to_json(Json& json, const T& value) {
    json_fields(const_cast<T&>(value), JsonWriter{json});  // the writer changes nothing
}

template <HasJsonFields T>
void from_json(const Json& json, T& value) {
    json_fields(value, JsonReader{json});
}

/// With a line end. Bytes that are not UTF-8, which a file's name may hold, become U+FFFD.
inline std::string json_text(const Json& json, int indent = 2) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// Reads a stored file whose `format` is at most `newest`. Throws an InputError that names it.
template <class T>
T parse_stored(std::string_view text, const std::string& name, int newest) {
    try {
        const Json json = Json::parse(text);
        const int format = json.at("format");
        if (format > newest)
            throw InputError("{} has format {}, and this player reads up to {}; use a newer player", name, format,
                             newest);
        return json.get<T>();
    } catch (const Json::exception& failure) {
        throw InputError("{} is damaged, or not a file of this kind: {}", name, failure.what());
    }
}

}  // namespace helio
