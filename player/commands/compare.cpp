#include "player/measure/comparison_file.h"
#include "player/measure/stored_comparison.h"

namespace helio {

Status compare_command(const CompareOptions& options) {
    const double threshold = parse_threshold(options.verdict.threshold);
    const std::vector<StoredRun> base = find_runs({options.base});
    const std::vector<StoredRun> candidate = find_runs({options.candidate});
    const bool any_machine = options.verdict.gate == "counters-only";
    return conclude(
        any_machine ? compare_counters(base, candidate, threshold) : compare_stored(base, candidate, threshold),
        options.verdict);
}

}  // namespace helio
