#include "engine/schema/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/text.h"
#include "engine/schema/css_colors.h"

namespace helio {
namespace {

constexpr double kLargest = 1e30;  // leaves room for arithmetic in a float
constexpr double kLargestWhole = 0x1p53;

struct Unit {
    std::string_view suffix;
    double per_base;  // dividing by 1000 gives the same double as typing the decimal
};

std::optional<Numbers> parse_quantity(Reader& reader, const Node& node, const Range& range, std::string_view noun,
                                      std::span<const Unit> units = {}) {
    std::string text = lowercase(node.text);
    const auto unit = std::find_if(units.begin(), units.end(), [&](const Unit& u) { return text.ends_with(u.suffix); });
    if (unit != units.end()) text.erase(text.find_last_not_of(' ', text.size() - unit->suffix.size() - 1) + 1);

    if (const std::optional<double> number = to_number(text)) {
        const double value = unit != units.end() ? *number / unit->per_base : *number;
        if (range.contains(value)) return Numbers{{value}};
    } else if (std::erase(text, ',') > 0 && to_number(text)) {
        reader.error(node.where, "'{}' has a comma; write decimals with a point (1.5) and thousands without (50000)",
                     node.text);
        return std::nullopt;
    }
    const std::string bounds = range.text();
    reader.expected(node, bounds.empty() ? fmt::format("a finite {}", noun) : fmt::format("a {} {}", noun, bounds));
    return std::nullopt;
}

using Parser = std::optional<Numbers> (*)(Reader&, const Node&, const Range&);

std::optional<Numbers> parse_list(Reader& reader, const Node& node, const Range& range, std::size_t count,
                                  Parser parse) {
    if (!node.is_list() || node.children.size() != count) {
        const bool too_many = node.is_list() && node.children.size() > count;
        reader.expected(
            node, fmt::format("a list of {} numbers{}", count,
                              too_many ? " (a comma separates them; write decimals with a point)" : " in brackets"));
        return std::nullopt;
    }
    Numbers numbers{.count = count};
    bool complete = true;
    for (std::size_t i = 0; i < count; ++i) {
        const std::optional<Numbers> item = parse(reader, node.children[i], range);
        if (item) numbers.values.at(i) = (*item)[0];
        complete = complete && item;
    }
    return complete ? std::optional(numbers) : std::nullopt;
}

Numbers channels_of(std::uint32_t rgb) {
    return {{(rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0}, 3};
}

std::optional<Numbers> parse_hex_color(Reader& reader, const Node& node) {
    std::string digits = node.text.substr(1);
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    std::uint32_t rgb = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() == 6 && std::from_chars(digits.data(), end, rgb, 16).ptr == end) return channels_of(rgb);
    reader.expected(node, "'#' and 3 or 6 hexadecimal digits");
    return std::nullopt;
}

}  // namespace

std::optional<double> to_number(std::string text) {
    std::erase(text, '_');
    if (text.starts_with('+')) text.erase(0, 1);
    double number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, status] = std::from_chars(text.data(), end, number);
    if (status != std::errc() || stop != end || !(std::abs(number) <= kLargest)) return std::nullopt;
    return number + 0.0;  // no negative zero
}

std::optional<Numbers> parse_number(Reader& reader, const Node& node, const Range& range) {
    return parse_quantity(reader, node, range, "number");
}

std::optional<Numbers> parse_whole_number(Reader& reader, const Node& node, const Range& range) {
    const std::optional<Numbers> number = parse_quantity(reader, node, range, "whole number");
    if (!number || ((*number)[0] == std::floor((*number)[0]) && std::abs((*number)[0]) < kLargestWhole)) return number;
    reader.expected(node, "a whole number of at most 15 digits");
    return std::nullopt;
}

std::optional<Numbers> parse_vector(Reader& reader, const Node& node, const Range& range, std::size_t count) {
    return parse_list(reader, node, range, count, parse_number);
}

std::optional<Numbers> parse_size(Reader& reader, const Node& node, const Range& range) {
    if (!node.is_scalar()) return parse_list(reader, node, range, 2, parse_whole_number);
    Node list{.kind = Node::Kind::list, .where = node.where};
    for (const std::string& part : split(lowercase(node.text), 'x')) {
        list.children.push_back({.kind = Node::Kind::scalar, .where = node.where, .text = part});
    }
    if (list.children.size() == 2) return parse_size(reader, list, range);
    reader.expected(node, "a size such as 1280x720");
    return std::nullopt;
}

std::optional<Numbers> parse_time(Reader& reader, const Node& node, const Range& range) {
    static constexpr std::array<Unit, 3> kUnits{{{"ms", 1000}, {"min", 1 / 60.0}, {"s", 1}}};
    constexpr double kLongest = 1e9;
    const Range bounds{std::max(range.least, 0.0), std::min(range.most, kLongest), range.excludes_least};
    return parse_quantity(reader, node, bounds, "time (2s, 100ms, 5min), in seconds", kUnits);
}

std::optional<Numbers> parse_color(Reader& reader, const Node& node) {
    if (node.is_list()) return parse_vector(reader, node, {.least = 0, .most = 1}, 3);
    if (!node.is_scalar()) {
        reader.expected(node, R"(a colour such as red, "#ff8800" or [1, 0.5, 0])");
        return std::nullopt;
    }
    if (node.text.starts_with('#')) return parse_hex_color(reader, node);

    const std::string name = lowercase(node.text);
    for (const NamedColor& color : kCssColors) {
        if (color.name == name) return channels_of(color.rgb);
    }
    std::vector<std::string_view> names;
    for (const NamedColor& color : kCssColors) names.push_back(color.name);
    reader.unknown(node.where, "colour", node.text, names);
    return std::nullopt;
}

}  // namespace helio
