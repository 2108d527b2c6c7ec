#pragma once

#include "player/measure/comparison.h"
#include "player/measure/stored_runs.h"

namespace helio {

/// Compares each configuration that both sides have. Throws an InputError that names every run that is incomplete,
/// and every difference that makes a scene's times incomparable.
std::vector<Comparison> compare_stored(const std::vector<StoredRun>& base, const std::vector<StoredRun>& candidate, double threshold);

}  // namespace helio
