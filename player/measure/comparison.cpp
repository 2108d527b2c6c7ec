#include "player/measure/comparison.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/assets/image_difference.h"
#include "engine/core/error.h"
#include "player/measure/run_groups.h"

namespace helio {
namespace {

// Pictures of the same work may differ by rounding, and where surfaces tie in depth.
constexpr double kMostMeanLevels = 0.5;
constexpr double kMostChangedShare = 0.001;

using Samples = std::vector<double>;

Estimate difference(const Samples& base, Samples candidate, bool paired) {
    if (!paired) return estimate_difference(base, candidate);
    for (std::size_t i = 0; i < base.size(); ++i) candidate[i] -= base[i];
    return estimate_mean(candidate);
}

Samples logarithms(Samples values) {
    for (double& value : values) value = std::log(value);
    return values;
}

using SamplesByPart = std::map<std::pair<std::string, std::string>, std::array<Samples, 2>>;

std::vector<Cause> to_causes(const SamplesByPart& parts, bool paired, double direction) {
    std::vector<Cause> causes;
    for (const auto& [key, sides] : parts) {
        const bool can_pair = paired && sides[0].size() == sides[1].size();
        if (sides[0].empty() || sides[1].empty()) continue;
        const double margin = difference(sides[0], sides[1], can_pair).margin(kAlpha);
        causes.push_back({key.first, key.second, mean_of(sides[0]), mean_of(sides[1]),
                          std::isfinite(margin) ? std::optional(margin) : std::nullopt});
    }
    std::stable_sort(causes.begin(), causes.end(),
                     [&](const Cause& a, const Cause& b) { return a.certain_ms(direction) > b.certain_ms(direction); });
    return causes;
}

void find_causes(const std::array<const Side*, 2>& sides, Comparison& comparison) {
    SamplesByPart parts;
    SamplesByPart phases;
    for (std::size_t side = 0; side < 2; ++side) {
        for (std::size_t run = 0; run < sides[side]->runs.size(); ++run) {
            const Summary& summary = sides[side]->runs[run];
            for (const Phase& phase : summary.phases)
                phases[{"phase", phase.name}][side].push_back(phase.frame_ms.mean);
            for (const Part& part : summary.parts) {
                if (part.work == "wait" && part.name == "fence") continue;  // it only echoes the device's passes
                std::array<Samples, 2>& samples = parts[{part.work, part.name}];
                for (std::size_t i = 0; i < 2; ++i)
                    samples[i].resize(sides[i]->runs.size());  // a part that a run lacks took no time
                samples[side][run] = part.mean_ms;
            }
        }
    }
    const double direction = comparison.change.estimate < 0 ? -1 : 1;
    comparison.causes = to_causes(parts, comparison.paired, direction);
    comparison.phases = to_causes(phases, comparison.paired, direction);
}

void compare_pictures(const Image& base, const Image& candidate, std::vector<std::string>& differences) {
    if (base.size != candidate.size) return differences.emplace_back("the pictures differ in size"), void();
    const ImageDifference gap = image_difference(base, candidate);
    if (gap.mean <= kMostMeanLevels && gap.changed <= kMostChangedShare) return;
    differences.push_back(
        fmt::format("the pictures differ: {:.2f}% of pixels changed, and the mean difference is {:.2f} of 255 "
                    "(allowed: {}% and {})",
                    gap.changed * 100, gap.mean, kMostChangedShare * 100, kMostMeanLevels));
}

/// Adds what is not listed yet.
void compare_counts(const Summary& base, const Summary& candidate, Comparison& comparison) {
    const Checkpoint& a = base.checkpoint;
    const Checkpoint& b = candidate.checkpoint;
    if (comparison.work_differences.empty() && (a.entities != b.entities || a.created != b.created)) {
        comparison.work_differences.push_back(fmt::format("the entities differ: {} alive of {} made, against {} of {}",
                                                          a.entities, a.created, b.entities, b.created));
    }
    std::vector<CounterChange>& changes = comparison.counter_changes;
    const auto note = [&](const std::string& name, const auto& before, const auto& after) {
        const bool listed = std::any_of(changes.begin(), changes.end(),
                                        [&](const CounterChange& change) { return change.name == name; });
        if (before != after && !listed) changes.push_back({name, fmt::format("{}", before), fmt::format("{}", after)});
    };
    note("state_hash", a.state_hash, b.state_hash);
    if (base.clock != "fixed") return;  // under the real clock, the frames themselves differ from run to run
    note("visible", base.totals.visible, candidate.totals.visible);
    note("draw_calls", base.totals.draw_calls, candidate.totals.draw_calls);
    note("draw_commands", base.totals.draw_commands, candidate.totals.draw_commands);
    note("triangles", base.totals.triangles, candidate.totals.triangles);
    note("uploaded_bytes", base.totals.uploaded_bytes, candidate.totals.uploaded_bytes);
}

}  // namespace

std::vector<Cause> Comparison::clear_causes() const {
    const double direction = change.estimate < 0 ? -1 : 1;
    const double least_ms = std::abs(mean_of(new_ms) - mean_of(base_ms)) / 20;
    std::vector<Cause> clear = causes;
    std::erase_if(clear, [&](const Cause& cause) {
        return !cause.margin_ms || cause.certain_ms(direction) <= 0 ||
               std::abs(cause.new_ms - cause.base_ms) < least_ms;
    });
    return clear;
}

Comparison compare_sides(const Side& base, const Side& candidate, bool paired, double threshold, double alpha) {
    Comparison made{.label = label_of(base.runs.front()),
                    .base_build = base.runs.front().build.commit,
                    .new_build = candidate.runs.front().build.commit,
                    .paired = paired,
                    .threshold = threshold};
    if (const std::string other = label_of(candidate.runs.front()); other != made.label)
        made.label += " against " + other;
    for (const Summary& run : base.runs) made.base_ms.push_back(run.frame_ms.mean);
    for (const Summary& run : candidate.runs) made.new_ms.push_back(run.frame_ms.mean);
    made.change = TimeChange::from(difference(logarithms(made.base_ms), logarithms(made.new_ms), paired), alpha);
    made.verdict = made.change.verdict(threshold);
    find_causes({&base, &candidate}, made);

    for (std::size_t i = 0; i < std::max(base.runs.size(), candidate.runs.size()); ++i) {
        compare_counts(base.runs[i % base.runs.size()], candidate.runs[i % candidate.runs.size()], made);
    }
    compare_pictures(base.picture, candidate.picture, made.work_differences);
    return made;
}

}  // namespace helio
