#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>

namespace helio {

inline constexpr int kTicksPerSecond = 60;
inline constexpr float kTickSeconds = 1.0f / kTicksPerSecond;

/// A span of simulated or real time.
struct Duration {
    double seconds = 0;

    /// The nearest whole number of ticks.
    std::int64_t ticks() const { return std::llround(seconds * kTicksPerSecond); }
};

/// Milliseconds on a clock that never goes back. Only differences mean anything.
inline double now_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace helio
