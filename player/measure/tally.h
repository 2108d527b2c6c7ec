#pragma once

#include "engine/app/frame_record.h"
#include "player/measure/summary.h"

namespace helio {

/// Adds up measured frames.
class Tally {
public:
    void add(const FrameRecord& frame);

    std::size_t frames() const { return frame_ms_.size(); }
    double elapsed_ms() const { return elapsed_ms_; }

    /// Fills in the times, rates, parts, phases and counters.
    void write_into(Summary& summary) const;

private:
    using Samples = std::vector<double>;

    struct PartTotal {
        Work work;
        std::string name;
        double total_ms = 0;
    };

    void add_counts(const FrameRecord& frame);

    double elapsed_ms_ = 0;
    Samples frame_ms_, update_ms_, prepare_ms_, submit_ms_, wait_ms_, gpu_ms_;
    std::vector<PartTotal> parts_;
    std::vector<std::pair<std::string, Samples>> phases_;
    Counters counters_;
    DrawCounts totals_;
    std::uint64_t most_draw_calls_ = 0;
};

}  // namespace helio
