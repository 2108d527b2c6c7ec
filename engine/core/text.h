#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace helio {

/// Lowers ASCII letters and leaves every other byte.
std::string lowercase(std::string_view text);

/// The parts between separators, empty ones too.
std::vector<std::string> split(std::string_view text, char separator);

/// Without control characters, which could steer a terminal. Tabs become spaces.
std::string printable(std::string_view text);

/// The end of a sentence about an unknown name: "; did you mean 'color'?", or the choices if none is near.
std::string suggest(std::string_view unknown, const std::vector<std::string_view>& known);

}  // namespace helio
