#pragma once

#include "player/commands/commands.h"

namespace helio {

using Command = std::function<Status()>;

/// Sets up the log, and returns what was asked for. Throws an InputError for bad usage.
Command parse_command_line(int argc, const char* const* argv, const Registry& registry);

}  // namespace helio
