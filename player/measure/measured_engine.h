#pragma once

#include "player/measure/bench_settings.h"
#include "player/measure/tally.h"

namespace helio {

/// An engine that is being measured, with all that a Summary says about it.
class MeasuredEngine {
public:
    MeasuredEngine(const std::string& scene_argument, const MeasureOptions& options, const Registry& registry);

    Engine& engine() { return *engine_; }
    const BenchSettings& settings() const { return settings_; }
    Tally& tally() { return tally_; }

    /// Records the present state as the one that runs are compared at, and returns its picture.
    Image take_checkpoint();

    /// Adds the tally, the final state and the budget's checks to the summary.
    void stop();

    /// It is never marked as complete.
    const Summary& summary() const { return summary_; }

private:
    BenchSettings settings_;
    Summary summary_;
    Tally tally_;
    std::optional<Engine> engine_;
};

}  // namespace helio
