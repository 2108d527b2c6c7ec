#include "player/report/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"

namespace helio {

std::string figure(double value) {
    const double size = std::abs(value);
    return fmt::format("{:.{}f}", value,
                       static_cast<int>(size < 1000) + static_cast<int>(size < 100) + static_cast<int>(size < 1));
}

std::string percent(double change) {
    return fmt::format("{:+.1f}%", change * 100);
}

std::string part_name(const std::string& work, const std::string& name) {
    return fmt::format("{} ({})", name, work);
}

std::string budget_sentence(const BudgetCheck& check) {
    return fmt::format("Budget {} {}: {:.5g}, with a limit of {:.5g}{}", check.name, check.met ? "kept" : "MISSED",
                       check.value, check.limit, check.name.starts_with("frame") ? " ms" : "");
}

std::vector<std::string> run_sentences(const Summary& summary) {
    const Counters& counters = summary.counters;
    std::vector<std::string> sentences{
        fmt::format("{} FPS, {} UPS over {} under the {} clock", figure(summary.fps), figure(summary.ups),
                    count_of(summary.frames, "frame"), summary.clock),
        fmt::format("Entities {}, visible {}, triangles {}, draw calls {}", counters.entities, counters.visible,
                    counters.triangles, counters.draw_calls),
        fmt::format("Loaded in {:.0f} ms, peak memory {:.0f} MB, drawn {} by {}", summary.load_ms, summary.peak_rss_mb,
                    summary.window ? "in a window" : "off screen", summary.machine.renderer)};
    if (summary.oversubscribed) {
        sentences.push_back(fmt::format("{} threads are more than this machine's {}, so {} ran", summary.threads,
                                        count_of(static_cast<std::size_t>(summary.machine.cores), "core"),
                                        summary.threads_used));
    }
    if (!summary.complete) sentences.emplace_back("INCOMPLETE: the run was stopped early");
    for (const BudgetCheck& check : summary.budget) sentences.push_back(budget_sentence(check));
    return sentences;
}

Table times_table(const Summary& summary) {
    Table table{{{"ms", "mean", "median", "p95", "p99", "max"}}};
    const auto add = [&](const std::string& name, const Distribution& times) {
        table.rows.push_back(
            {name, figure(times.mean), figure(times.median), figure(times.p95), figure(times.p99), figure(times.max)});
    };
    add("frame", summary.frame_ms);
    add("update, each tick", summary.update_ms);
    add("prepare", summary.prepare_ms);
    add("submit", summary.submit_ms);
    add("wait", summary.wait_ms);
    if (summary.gpu_ms) add("gpu", *summary.gpu_ms);
    for (const Phase& phase : summary.phases) add("frame in " + phase.name, phase.frame_ms);
    return table;
}

Table groups_table(const std::vector<RunGroup>& groups) {
    Table table{{{"Scene", "runs", "frame ms", "95% interval", "p99 ms", "update + prepare ms", "FPS", "UPS", "MB"}}};
    for (const RunGroup& group : groups) {
        const auto mean = [&](double (*get)(const Summary&)) { return figure(mean_of(group.each(get))); };
        const Estimate frame = estimate_mean(group.frame_means());
        table.rows.push_back({group.label, std::to_string(group.runs.size()), figure(frame.value),
                              frame.freedom > 0 ? "±" + figure(frame.margin(kAlpha)) : "",
                              mean([](const Summary& run) { return run.frame_ms.p99; }),
                              mean([](const Summary& run) { return run.update_ms.mean + run.prepare_ms.mean; }),
                              mean([](const Summary& run) { return run.fps; }),
                              mean([](const Summary& run) { return run.ups; }),
                              mean([](const Summary& run) { return run.peak_rss_mb; })});
    }
    return table;
}

std::string verdict_sentence(const Comparison& comparison) {
    const TimeChange& change = comparison.change;
    const std::string interval = change.low && change.high
                                     ? fmt::format("95% interval {} to {}", percent(*change.low), percent(*change.high))
                                     : "no interval, which takes two runs a side on one machine";
    return fmt::format("{}: {} ({})", verdict_name(comparison.verdict), percent(change.estimate), interval);
}

static std::string cause_sentence(const Comparison& comparison) {
    std::vector<std::string> places;
    for (const Cause& cause : comparison.clear_causes()) {
        if (places.size() < 3)
            places.push_back(
                fmt::format("{} {:+.3f} ms", part_name(cause.work, cause.name), cause.new_ms - cause.base_ms));
    }
    if (places.empty()) return "No one system or pass stands out";
    const std::string phase =
        comparison.phases.size() > 1 ? ", most of all in the phase " + comparison.phases.front().name : "";
    return fmt::format("The change is in {}{}", fmt::join(places, ", "), phase);
}

std::vector<std::string> comparison_sentences(const Comparison& comparison) {
    const std::string samples =
        comparison.paired
            ? count_of(comparison.base_ms.size(), "pair") + " of processes"
            : fmt::format("{} against {}", count_of(comparison.base_ms.size(), "run"), comparison.new_ms.size());
    std::vector<std::string> sentences{fmt::format("Mean frame time went from {} ms ({}) to {} ms ({}), in {}",
                                                   figure(mean_of(comparison.base_ms)), comparison.base_build,
                                                   figure(mean_of(comparison.new_ms)), comparison.new_build, samples)};
    if (comparison.change.detectable) {
        sentences.push_back(
            fmt::format("The smallest change that this could have seen is {:.1f}%; the threshold is {:g}%",
                        *comparison.change.detectable * 100, comparison.threshold * 100));
    }
    if (comparison.verdict == Verdict::slower || comparison.verdict == Verdict::faster)
        sentences.push_back(cause_sentence(comparison));
    if (comparison.same_work()) sentences.emplace_back("Same work: the entities and the pictures agree");
    for (const std::string& difference : comparison.work_differences) {
        sentences.push_back(
            fmt::format("Different work{}: {}", comparison.other_workload ? ", as asked" : "", difference));
    }
    for (const CounterChange& change : comparison.counter_changes) {
        sentences.push_back(fmt::format("Changed {}: from {} to {}", change.name, change.base, change.candidate));
    }
    if (!comparison.failures.empty())
        sentences.push_back(fmt::format("FAILS: {}", fmt::join(comparison.failures, ", ")));
    return sentences;
}

Table causes_table(const Comparison& comparison) {
    constexpr std::size_t kMostParts = 6;
    constexpr double kSmallestShownMs = 0.005;

    Table table{{{"ms a frame", "base", "new", "change", "95% interval"}}};
    const auto add = [&](const Cause& cause) {
        table.rows.push_back({part_name(cause.work, cause.name), figure(cause.base_ms), figure(cause.new_ms),
                              fmt::format("{:+.3f}", cause.new_ms - cause.base_ms),
                              cause.margin_ms ? "±" + figure(*cause.margin_ms) : ""});
    };
    std::vector<Cause> causes = comparison.causes;
    const auto unclear =
        causes.begin() + static_cast<std::ptrdiff_t>(std::min<std::size_t>(comparison.clear_causes().size(), 1));
    std::stable_sort(unclear, causes.end(), [](const Cause& a, const Cause& b) {
        return std::abs(a.new_ms - a.base_ms) > std::abs(b.new_ms - b.base_ms);
    });
    for (const Cause& cause : causes) {
        if (table.rows.size() <= kMostParts && std::max(cause.base_ms, cause.new_ms) >= kSmallestShownMs) add(cause);
    }
    for (const Cause& phase : comparison.phases) add(phase);
    return table;
}

std::vector<std::string> series_sentences(const Series& series) {
    std::vector<std::string> sentences{fmt::format("{}, {} ms at the last", count_of(series.commits.size(), "commit"),
                                                   figure(series.frame_ms.back()))};
    if (series.steps.empty()) sentences.emplace_back("No step found");
    for (const Step& step : series.steps) {
        sentences.push_back(fmt::format("{} at {} (after {}): {}, from {} ms to {} ms",
                                        step.after > step.before ? "Slower" : "Faster", series.commits[step.index],
                                        series.commits[step.index - 1], percent(step.after / step.before - 1),
                                        figure(step.before), figure(step.after)));
    }
    return sentences;
}

}  // namespace helio
