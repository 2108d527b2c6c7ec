#pragma once

#include "engine/world/registry.h"

namespace helio {

/// The whole command line, for `player` and for programs that add components and systems of their own to it.
/// Returns the exit status.
int run_player(int argc, const char* const* argv, Registry registry);

}  // namespace helio
