#include "player/measure/paired_runs.h"

#include <random>

#include "engine/core/log.h"
#include "player/measure/turns.h"
#include "player/measure/worker_link.h"
#include "player/terminal.h"

namespace helio {
namespace {

/// Enough for both halves of each ring to be touched, and for the driver's pools to grow.
constexpr std::int64_t kDrawnInWarmup = 4;

/// Many short pairs say more than a few long ones, since processes differ from each other too.
constexpr double kPairsInTime = 20;
constexpr double kLongestTurnsMs = 4000;

using Results = std::array<WorkerLink::Result, 2>;

class PairRunner {
public:
    PairRunner(std::string scene, const AbOptions& options, double time_ms)
        : scene_(std::move(scene)),
          options_(options),
          turns_time_ms_(std::min(time_ms / kPairsInTime, kLongestTurnsMs)),
          patience_{
              now_ms() + time_ms,
              parse_argument<Duration>("--timeout", options.timeout, {.least = 0, .excludes_least = true}).seconds *
                  1000},
          random_(std::random_device()()) {}

    double deadline_ms() const { return patience_.deadline_ms; }

    Results run_pair() {
        for (const std::size_t side : random_order())
            workers_[side].emplace(side == 0 ? "base" : "new", command(side), patience_);
        for (std::optional<WorkerLink>& worker : workers_) worker->await_ready();
        const std::int64_t frames = workers_[0]->measured_frames();
        const std::int64_t warmup = workers_[0]->warmup_ticks();
        if (frames != workers_[1]->measured_frames() || warmup != workers_[1]->warmup_ticks()) {
            throw InputError(
                "both sides must have the same warm-up and length; give --warmup and --frames to `ab` itself");
        }

        const std::int64_t drawn = std::min(warmup, kDrawnInWarmup);
        skip(warmup - drawn);
        const double warm_ms = drawn > 0 ? take_turn("warm", drawn) : 0;
        if (turns_ == 0)
            turns_ = affordable_turns(drawn > 0 ? warm_ms / static_cast<double>(drawn) : turns_time_ms_ / 60);

        std::int64_t left = frames;
        for (const Turn& turn : plan_turns(frames, turns_, random_)) {
            skip(turn.skipped);
            take_turn("turn", turn.frames);
            left -= turn.skipped + turn.frames;
        }
        skip(left);

        Results results{workers_[0]->finish(), workers_[1]->finish()};
        for (std::optional<WorkerLink>& worker : workers_) worker.reset();
        is_first_ = false;
        return results;
    }

private:
    std::array<std::size_t, 2> random_order() {
        const std::size_t first = random_.below(2);
        return {first, 1 - first};
    }

    std::vector<std::string> command(std::size_t side) const {
        const AbSide& own = side == 0 ? options_.base : options_.candidate;
        std::vector<std::string> words{own.program.empty() ? this_program() : own.program, "worker",
                                       fmt::format("--protocol={}", kTurnProtocol)};
        if (!is_first_) words.emplace_back("--log-level=error");  // its warnings have been seen
        if (is_first_ && !options_.trace.empty()) words.emplace_back("--keep-trace");
        for (const auto& more : {options_.measure.arguments(), own.arguments, {"--", scene_}})
            words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    /// `both_ms` is the time for each side to draw one frame.
    std::int64_t affordable_turns(double both_ms) const {
        return std::max<std::int64_t>(2, std::llround(turns_time_ms_ / (both_ms * kFramesInTurn)));
    }

    /// Nothing is timed, so both sides work at once.
    void skip(std::int64_t ticks) {
        if (ticks == 0) return;
        for (const std::size_t side : random_order()) workers_[side]->start("skip", ticks);
        for (std::optional<WorkerLink>& worker : workers_) worker->await_done();
    }

    double take_turn(std::string_view task, std::int64_t frames) {
        double total_ms = 0;
        for (const std::size_t side : random_order()) {
            workers_[side]->start(task, frames);
            total_ms += workers_[side]->await_done();
        }
        return total_ms;
    }

    std::string scene_;
    const AbOptions& options_;
    double turns_time_ms_;
    Patience patience_;
    Random random_;
    std::array<std::optional<WorkerLink>, 2> workers_;
    std::int64_t turns_ = 0;
    bool is_first_ = true;
};

}  // namespace

Comparison compare_live(const std::string& scene, const AbOptions& options, double time_ms, std::string& trace) {
    const double threshold = parse_threshold(options.verdict.threshold);
    StoppingRule rule(threshold);
    PairRunner runner(scene, options, time_ms);
    std::array<Side, 2> sides;
    ProgressLine progress;
    progress.show(scene + ": measuring the first pair");
    for (double last_pair_ms = 0;
         !rule.decided() && (last_pair_ms == 0 || now_ms() + last_pair_ms < runner.deadline_ms());) {
        const double start = now_ms();
        Results results;
        try {
            results = runner.run_pair();
        } catch (const OutOfTime&) {
            if (sides[0].runs.empty()) throw;
            break;
        }
        last_pair_ms = now_ms() - start;
        for (std::size_t side = 0; side < 2; ++side) {
            sides[side].runs.push_back(results[side].summary);
            if (sides[side].runs.size() > 1) continue;
            sides[side].picture = std::move(results[side].picture);
            trace += results[side].trace;
        }
        rule.add(std::log(results[1].summary.frame_ms.mean / results[0].summary.frame_ms.mean));
        progress.show(fmt::format("{:.40}: {:+.1f}% after pair {}", scene, std::expm1(rule.estimate().value) * 100,
                                  sides[0].runs.size()));
    }

    Comparison comparison = compare_sides(sides[0], sides[1], true, threshold, rule.alpha());
    const Summary& base = sides[0].runs.front();
    const Summary& candidate = sides[1].runs.front();
    comparison.other_workload = options.base.arguments != options.candidate.arguments &&
                                (base.workload_hash != candidate.workload_hash || base.size != candidate.size);
    return comparison;
}

}  // namespace helio
