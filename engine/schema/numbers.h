#pragma once

// How numbers, times and colours are spelt. Each parser reports its own errors and then returns nothing.

#include <array>
#include <optional>

#include "engine/schema/reader.h"

namespace helio {

/// One, two or three finite numbers.
struct Numbers {
    std::array<double, 3> values{};
    std::size_t count = 1;

    /// A single number stands for each of them.
    double operator[](std::size_t i) const { return values[count == 1 ? 0 : i]; }
};

/// 1.5, 50_000, 5e4. The same in every locale. It reports nothing.
std::optional<double> to_number(std::string text);

std::optional<Numbers> parse_number(Reader& reader, const Node& node, const Range& range);
std::optional<Numbers> parse_whole_number(Reader& reader, const Node& node, const Range& range);

/// [1, 2, 3]
std::optional<Numbers> parse_vector(Reader& reader, const Node& node, const Range& range, std::size_t count);

/// [1280, 720] or 1280x720
std::optional<Numbers> parse_size(Reader& reader, const Node& node, const Range& range);

/// 2, 2s, 100ms, 5min. Gives seconds.
std::optional<Numbers> parse_time(Reader& reader, const Node& node, const Range& range);

/// red, "#ff8800", "#f80", [1, 0.5, 0]. Gives sRGB.
std::optional<Numbers> parse_color(Reader& reader, const Node& node);

}  // namespace helio
