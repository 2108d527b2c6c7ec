#include "engine/schema/json.h"

#include <nlohmann/json.hpp>

#include <cmath>

#include "engine/core/text.h"
#include "engine/schema/numbers.h"

namespace helio {
namespace {

using Json = nlohmann::ordered_json;

Json convert(const Node& node) {
    if (node.is_scalar()) {
        const std::string word = lowercase(node.text);
        if (word == "true" || word == "false") return word == "true";
        const std::optional<double> number = to_number(node.text);
        if (!number) return node.text;
        const bool is_whole = *number == std::floor(*number) && std::abs(*number) < 0x1p53;
        return is_whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
    }
    Json json = node.is_list() ? Json::array() : Json();
    for (const Node& child : node.children) (node.is_list() ? json.emplace_back() : json[child.key]) = convert(child);
    return json;
}

}  // namespace

std::string to_json(const Node& node) {
    return convert(node).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace helio
