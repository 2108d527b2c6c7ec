#pragma once

#include "engine/schema/node.h"

namespace helio {

/// Replaces each value `$name` with that entry of `params`, and a leading `$$` with `$`. Parameters may use each other.
void fill_in_parameters(Node& root, const std::vector<std::string_view>& reserved_names, Diagnostics& diagnostics);

}  // namespace helio
