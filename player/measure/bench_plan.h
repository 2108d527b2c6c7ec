#pragma once

#include "player/commands/commands.h"

namespace helio {

struct PlannedRun {
    std::string scene;
    MeasureOptions options;
};

/// Every scene with every swept value and thread count, or one shard's share of them.
std::vector<PlannedRun> plan_runs(const BenchOptions& options);

}  // namespace helio
