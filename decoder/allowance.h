#pragma once

#include <cstddef>
#include <cstdint>

namespace helio {

/// Gives this process processor time and 3 GB for the next file. When the time is up, SIGPROF ends it.
void start_allowance(std::size_t seconds);

/// Adds 1 s and 100 MB for each MB of input.
void allow_for(std::size_t input_bytes);

/// Throws an InputError for a picture beyond the limit. Otherwise 16 pixels count as a byte.
void allow_for_pixels(std::int64_t width, std::int64_t height);

}  // namespace helio
