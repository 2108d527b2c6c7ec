#include "player/measure/stored_comparison.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/log.h"
#include "engine/core/text.h"
#include "player/measure/run_groups.h"

namespace helio {
namespace {

using Groups = std::vector<RunGroup>;
using Refusals = std::vector<std::string>;

Groups usable_groups(const std::vector<StoredRun>& runs, Refusals& refusals) {
    for (const StoredRun& run : runs) {
        if (!run.summary.complete)
            refusals.push_back(fmt::format("{} is incomplete; delete it, or run it again", run.folder.string()));
    }
    Groups groups = group_runs(runs);
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        const auto twin = std::find_if(groups.begin(), group, [&](const RunGroup& other) {
            return same_configuration(other.latest(), group->latest());
        });
        if (twin == group) continue;
        refusals.push_back(fmt::format("{} and {} are on one side, but from different builds",
                                       twin->runs.back().folder.string(), group->runs.back().folder.string()));
    }
    return groups;
}

/// Takes the pairs that pass `test` out of both sides.
template <class Test>
void take_matches(Groups& base, Groups& candidate, std::vector<std::pair<RunGroup, RunGroup>>& matches,
                  const Test& test) {
    for (auto group = base.begin(); group != base.end();) {
        const auto other = std::find_if(candidate.begin(), candidate.end(),
                                        [&](const RunGroup& g) { return test(group->latest(), g.latest()); });
        if (other == candidate.end()) {
            ++group;
            continue;
        }
        matches.emplace_back(std::move(*group), std::move(*other));
        candidate.erase(other);
        group = base.erase(group);
    }
}

std::string mismatch(const RunGroup& base, const RunGroup& candidate) {
    const std::vector<Trait> before = traits_of(base.latest());
    const std::vector<Trait> after = traits_of(candidate.latest());
    std::vector<std::string> differences;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (before[i] != after[i])
            differences.push_back(
                fmt::format("another {} ({}, not {})", before[i].name, after[i].value, before[i].value));
    }
    return fmt::format("against {}, {} has {}", label_of(base.latest()), label_of(candidate.latest()),
                       fmt::join(differences, " and "));
}

Side to_side(const RunGroup& group) {
    Side side{.picture = load_image(group.runs.front().folder / kPictureFile)};
    for (const StoredRun& run : group.runs) side.runs.push_back(run.summary);
    return side;
}

}  // namespace

std::vector<Comparison> compare_stored(const std::vector<StoredRun>& base, const std::vector<StoredRun>& candidate,
                                       double threshold) {
    Refusals refusals;
    Groups before = usable_groups(base, refusals);
    Groups after = usable_groups(candidate, refusals);

    std::vector<std::pair<RunGroup, RunGroup>> matches;
    std::vector<std::pair<RunGroup, RunGroup>> mismatches;
    take_matches(before, after, matches, same_configuration);
    take_matches(before, after, matches,
                 [](const Summary& a, const Summary& b) { return traits_of(a) == traits_of(b); });
    take_matches(before, after, mismatches,
                 [](const Summary& a, const Summary& b) { return label_of(a) == label_of(b); });
    take_matches(before, after, mismatches,
                 [&](const Summary& a, const Summary& b) { return a.scene == b.scene || matches.empty(); });
    for (const auto& [a, b] : mismatches) refusals.push_back(mismatch(a, b));
    if (!refusals.empty()) throw InputError("these results can't be compared:\n  {}", fmt::join(refusals, "\n  "));

    for (const RunGroup& group : before) log::warning("only the base side has {}", printable(group.label));
    for (const RunGroup& group : after) log::warning("only the new side has {}", printable(group.label));
    std::vector<Comparison> comparisons;
    for (const auto& [a, b] : matches) {
        comparisons.push_back(compare_sides(to_side(a), to_side(b), false, threshold));
        if (label_of(a.latest()) == label_of(b.latest())) comparisons.back().label = b.label;
    }
    return comparisons;
}

std::vector<Comparison> compare_counters(std::vector<StoredRun> base, const std::vector<StoredRun>& candidate,
                                         double threshold) {
    const MachineInfo& machine = candidate.front().summary.machine;
    bool moved = false;
    for (StoredRun& run : base) moved = std::exchange(run.summary.machine, machine) != machine || moved;
    std::vector<Comparison> comparisons = compare_stored(base, candidate, threshold);
    if (!moved) return comparisons;

    log::info("the sides come from different machines or drivers, so their times are not judged");
    for (Comparison& comparison : comparisons) {
        comparison.change = {comparison.change.estimate};
        comparison.verdict = Verdict::inconclusive;
    }
    return comparisons;
}

}  // namespace helio
