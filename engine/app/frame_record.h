#pragma once

#include <optional>
#include <string>

#include "engine/core/profiler.h"
#include "engine/render/draw_counts.h"

namespace helio {

/// What one frame cost.
struct FrameRecord {
    double start_ms = 0;          ///< On the clock of `now_ms`.
    double frame_ms = 0;          ///< Until the next frame's start. For a span's last frame, until the device is done.
    std::vector<double> tick_ms;  ///< One for each tick that it ran.
    bool prepared = false;        ///< False if it drew what the frame before had prepared.
    std::vector<Zone> zones;
    std::string phase;
    std::uint64_t entities = 0;
    std::uint64_t spawned = 0;
    std::uint64_t destroyed = 0;
    DrawCounts drawn;

    /// Nothing if it has no zone of that kind.
    std::optional<double> time_in(Work work) const {
        std::optional<double> total;
        for (const Zone& zone : zones) {
            if (zone.work == work) total = total.value_or(0) + zone.elapsed_ms;
        }
        return total;
    }
};

}  // namespace helio
