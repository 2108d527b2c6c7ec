#pragma once

#include "player/measure/bench_plan.h"
#include "player/measure/bench_settings.h"
#include "player/measure/stored_runs.h"

namespace helio {

/// Throws what the run would throw for bad input.
void check_run(const PlannedRun& planned, const Registry& registry);

/// Measures in this process, into a new folder under `out`. `trace` may be empty.
StoredRun measure(const PlannedRun& planned, const std::filesystem::path& out, const std::string& trace,
                  const Registry& registry);

/// Measures in a new process, so that runs share no memory peak, heap layout or driver state.
StoredRun measure_in_child(const PlannedRun& planned, const std::filesystem::path& out);

}  // namespace helio
