#pragma once

#include <cstddef>

namespace helio {

/// Limits this process's time and memory, and raises both for this many more bytes of input.
/// It starts at 15 s and 3 GB, and each MB adds 1 s and 100 MB. When the time is up, SIGALRM ends the process.
void allow_for(std::size_t input_bytes);

}  // namespace helio
