#pragma once

#include "player/commands/commands.h"
#include "player/measure/comparison.h"

namespace helio {

/// Measures one scene on pairs of live processes that take turns, until it can decide or `time_ms` is used up.
/// Adds the first pair's events to `trace`.
Comparison compare_live(const std::string& scene, const AbOptions& options, double time_ms, std::string& trace);

}  // namespace helio
