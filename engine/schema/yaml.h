#pragma once

#include "engine/schema/node.h"

namespace helio {

/// The most values that aliases, or parameters, may add to a file by repeating others.
inline constexpr std::size_t kMostRepeatedValues = 5'000'000;

/// The deepest nesting of lists and maps, and of entities within entities.
inline constexpr std::size_t kDeepestNesting = 400;

/// Parses YAML or JSON in any Unicode encoding. The result is `broken` if the syntax is.
Node parse_yaml(const Source& source, Diagnostics& diagnostics);

}  // namespace helio
