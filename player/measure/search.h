#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace helio {

/// The largest whole number from 1 to a billion that `holds`, to within 5%, given that smaller ones hold too.
/// The result has been tried. It doubles or halves from `guess`, and then bisects.
std::optional<std::int64_t> find_largest(std::int64_t guess, const std::function<bool(std::int64_t)>& holds);

}  // namespace helio
