#pragma once

#include <algorithm>

#include "engine/core/clock.h"

namespace helio {

/// Says when ticks are due under the real clock. Times are milliseconds on any one clock.
class TickPacer {
public:
    explicit TickPacer(double now) : next_due_(now + kPeriod) {}

    /// Starts a frame's ticks. They may take four times as long as the rest of the frame did, so a slow renderer
    /// does not slow the simulation, and a slow simulation does not stop the frames.
    void begin(double now, double rest_of_frame) { deadline_ = now + std::max(kLeastAllowance, 4 * rest_of_frame); }

    /// Whether to run one more tick now. Time that can't be caught up is given up, so it never piles up.
    bool take(double now) {
        if (now < next_due_) return false;
        if (now > deadline_) {
            next_due_ = now;
            return false;
        }
        next_due_ += kPeriod;
        return true;
    }

private:
    static constexpr double kPeriod = 1000.0 / kTicksPerSecond;
    static constexpr double kLeastAllowance = 50;

    double next_due_;
    double deadline_ = 0;
};

}  // namespace helio
