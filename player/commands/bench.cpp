#include "engine/core/log.h"
#include "engine/core/text.h"
#include "engine/schema/numbers.h"
#include "player/measure/bench_plan.h"
#include "player/measure/bench_run.h"
#include "player/measure/history.h"
#include "player/measure/search.h"
#include "player/report/text_tables.h"
#include "player/terminal.h"

namespace helio {
namespace {

class Bench {
public:
    Bench(const BenchOptions& options, const Registry& registry) : options_(options), registry_(registry) {
        if (!options.history.empty())
            append_history(options.history, {}, {});  // finds an unwritable one before measuring
    }

    Status run_one(const PlannedRun& planned) {
        publish(measure(planned, options_.out, options_.trace, registry_));
        return status();
    }

    /// Repeats are outermost, so that a slow spell of the machine does not fall on one configuration alone.
    Status run_many(const std::vector<PlannedRun>& plan, int repeats) {
        for (int repeat = 0; repeat < repeats; ++repeat) {
            for (const PlannedRun& planned : plan) publish(measure_in_child(planned, options_.out));
        }
        if (!options_.quiet) print(overview_table(group_runs(runs_)));
        return status();
    }

    Status search(const PlannedRun& planned) {
        const std::string& name = options_.search;
        const auto keeps_budget = [&](std::int64_t value) {
            PlannedRun trial = planned;
            trial.options.scene.set.push_back(fmt::format("{}={}", name, value));
            try {
                load_scene_argument(trial.scene, trial.options.scene, registry_);
            } catch (const SceneError&) {
                log::info("the scene does not take {}={}", name, value);
                return false;
            }
            publish(measure_in_child(trial, options_.out));
            return runs_.back().summary.keeps_budget();
        };
        const std::optional<std::int64_t> largest = find_largest(first_guess(planned), keeps_budget);
        print(largest ? fmt::format("{}: the largest {} that keeps the budget is {}\n", planned.scene, name, *largest)
                      : fmt::format("{}: no {} keeps the budget\n", planned.scene, name));
        return largest ? Status::done : Status::failed_check;
    }

private:
    std::int64_t first_guess(const PlannedRun& planned) const {
        Scene scene = load_scene_argument(planned.scene, planned.options.scene, registry_);
        if (scene.resources.get<BenchSettings>().budget.empty())
            throw InputError("--search needs a budget: --within 16ms, or the scene's bench.budget");
        std::vector<std::string_view> known;
        for (const auto& [name, value] : scene.params) {
            known.emplace_back(name);
            if (name != options_.search) continue;
            if (const std::optional<double> number = to_number(value))
                return std::llround(std::clamp(*number, 1.0, 1e9));
            throw InputError("--search needs a parameter that is a number, and '{}' is {}", name, value);
        }
        throw InputError("the scene has no parameter '{}'{}", options_.search, suggest(options_.search, known));
    }

    void publish(StoredRun run) {
        if (!options_.quiet) print(run_table(run.summary));
        print(run.folder.string() + (options_.quiet ? "\n" : "\n\n"));
        if (!options_.history.empty() && run.summary.complete) append_history(options_.history, {run}, options_.commit);
        runs_.push_back(std::move(run));
    }

    Status status() const {
        for (const StoredRun& run : runs_) {
            if (!run.summary.complete && !interrupted())
                throw MachineError("the window was closed before the run was complete");
            if (!run.summary.keeps_budget()) return Status::failed_check;
        }
        return Status::done;
    }

    const BenchOptions& options_;
    const Registry& registry_;
    std::vector<StoredRun> runs_;
};

}  // namespace

Status bench_command(const BenchOptions& options, const Registry& registry) {
    const int repeats = parse_argument<int>("--repeat", options.repeat, {.least = 1});
    const std::vector<PlannedRun> plan = plan_runs(options);
    if (plan.empty()) {
        log::info("shard {} has nothing to run", options.shard);
        return Status::done;
    }
    Bench bench(options, registry);
    if (plan.size() == 1 && repeats == 1 && options.search.empty()) return bench.run_one(plan.front());

    if (!options.trace.empty()) throw InputError("--trace records one run, and this command makes several");
    for (const PlannedRun& planned : plan) check_run(planned, registry);
    if (options.search.empty()) return bench.run_many(plan, repeats);
    Status status = Status::done;
    for (const PlannedRun& planned : plan) status = std::max(status, bench.search(planned));
    return status;
}

}  // namespace helio
