#pragma once

#include <cstddef>

namespace helio {

/// Gives this process 6 s of processor time and 3 GB for the next file. When the time is up, SIGPROF ends it.
void start_allowance();

/// Adds 1 s and 100 MB for each MB of input.
void allow_for(std::size_t input_bytes);

}  // namespace helio
