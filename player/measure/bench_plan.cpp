#include "player/measure/bench_plan.h"

#include "engine/core/text.h"

namespace helio {

/// Splits at the commas that are outside brackets and quotes, so that a value may be a vector.
static std::vector<std::string> split_values(const std::string& option, std::string_view list) {
    std::vector<std::string> values(1);
    int depth = 0;
    bool quoted = false;
    for (const char letter : list) {
        quoted = quoted != (letter == '"');
        if (!quoted)
            depth +=
                static_cast<int>(letter == '[' || letter == '{') - static_cast<int>(letter == ']' || letter == '}');
        if (letter == ',' && depth == 0 && !quoted) {
            values.emplace_back();
        } else {
            values.back() += letter;
        }
    }
    if (std::find(values.begin(), values.end(), "") != values.end())
        throw InputError("{} has an empty value in '{}'", option, list);
    return values;
}

template <class Apply>
static void multiply(std::vector<PlannedRun>& plan, const std::vector<std::string>& values, const Apply& apply) {
    for (const PlannedRun& run : std::exchange(plan, {})) {
        for (const std::string& value : values) apply(plan.emplace_back(run).options.scene, value);
    }
}

std::vector<PlannedRun> plan_runs(const BenchOptions& options) {
    MeasureOptions common = options.measure;
    if (!options.within.empty()) {
        const auto limit = parse_argument<Duration>("--within", options.within, {.least = 0, .excludes_least = true});
        common.scene.set.push_back(fmt::format("bench.budget.frame_p99={}", limit.seconds));
    }
    std::vector<PlannedRun> plan;
    for (const std::string& scene : options.scenes) plan.push_back({scene, common});
    for (const std::string& sweep : options.sweeps) {
        const std::size_t equals = sweep.find('=');
        if (equals == std::string::npos) throw InputError("--sweep takes NAME=A,B,C, not '{}'", sweep);
        multiply(plan, split_values("--sweep", sweep.substr(equals + 1)),
                 [&](SceneOptions& scene, const std::string& value) {
                     scene.set.push_back(sweep.substr(0, equals + 1) + value);
                 });
    }
    if (!common.scene.threads.empty()) {
        multiply(plan, split_values("--threads", common.scene.threads),
                 [](SceneOptions& scene, const std::string& value) { scene.threads = value; });
    }
    std::vector<PlannedRun> share;
    for (const std::size_t i : items_of_shard(options.shard, plan.size())) share.push_back(plan[i]);
    return share;
}

}  // namespace helio
