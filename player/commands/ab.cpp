#include "engine/core/files.h"
#include "engine/core/log.h"
#include "player/measure/comparison_file.h"
#include "player/measure/paired_runs.h"
#include "player/measure/trace.h"

namespace helio {

Status ab_command(const AbOptions& options) {
    constexpr double kDefaultSecondsEach = 120;

    const std::vector<std::size_t> share = items_of_shard(options.shard, options.scenes.size());
    if (share.empty()) {
        log::info("shard {} has nothing to compare", options.shard);
        return Status::done;
    }
    const double seconds =
        options.max_time.empty()
            ? kDefaultSecondsEach * static_cast<double>(share.size())
            : parse_argument<Duration>("--max-time", options.max_time, {.least = 0, .excludes_least = true}).seconds;
    for (const std::string& output : {options.verdict.json, options.trace}) {
        if (!output.empty()) check_writable(output);
    }

    // A scene that is decided early leaves its time to the later ones.
    const double deadline = now_ms() + seconds * 1000;
    std::vector<Comparison> comparisons;
    std::string trace;
    for (const std::size_t scene : share) {
        const double time_ms = (deadline - now_ms()) / static_cast<double>(share.size() - comparisons.size());
        comparisons.push_back(compare_live(options.scenes[scene], options, time_ms, trace));
    }
    if (!options.trace.empty()) write_file(options.trace, trace_text(trace));
    return conclude(comparisons, options.verdict);
}

}  // namespace helio
