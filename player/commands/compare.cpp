#include "player/measure/comparison_file.h"
#include "player/measure/stored_comparison.h"

namespace helio {

Status compare_command(const CompareOptions& options) {
    const double threshold = parse_threshold(options.verdict.threshold);
    const std::vector<StoredRun> base = find_runs({options.base});
    return conclude(compare_stored(base, find_runs({options.candidate}), threshold), options.verdict);
}

}  // namespace helio
