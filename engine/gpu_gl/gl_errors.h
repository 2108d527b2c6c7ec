#pragma once

#include <string_view>

namespace helio::gpu {

/// Sends the driver's own messages to the log.
void log_driver_messages();

/// Throws a MachineError, "the graphics driver could not ...", if a call has failed since the last check.
void check_gl(std::string_view task);

}  // namespace helio::gpu
