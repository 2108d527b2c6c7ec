#pragma once

#include "engine/schema/node.h"

namespace helio {

/// A scalar that reads as a number or as true or false becomes one.
std::string to_json(const Node& node);

}  // namespace helio
