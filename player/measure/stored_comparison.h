#pragma once

#include "player/measure/comparison.h"
#include "player/measure/stored_runs.h"

namespace helio {

/// Compares each configuration that both sides have. Throws an InputError that names every run that is incomplete,
/// and every difference that makes a scene's times incomparable.
std::vector<Comparison> compare_stored(const std::vector<StoredRun>& base, const std::vector<StoredRun>& candidate,
                                       double threshold);

/// As above, but the sides may come from different machines. Then their times say nothing, and only counts compare.
std::vector<Comparison> compare_counters(std::vector<StoredRun> base, const std::vector<StoredRun>& candidate,
                                         double threshold);

}  // namespace helio
