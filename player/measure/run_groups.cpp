#include "player/measure/run_groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "engine/core/hash.h"
#include "engine/core/text.h"

namespace helio {

static std::vector<std::string> parameter_texts(const Summary& summary) {
    std::vector<std::string> texts;
    for (const auto& [name, value] : summary.params.values) texts.push_back(fmt::format("{}={:.60}", name, value));
    return texts;
}

std::vector<Trait> traits_of(const Summary& summary) {
    const MachineInfo& machine = summary.machine;
    return {{"workload", summary.workload_hash},
            {"size", fmt::format("{}x{}", summary.size[0], summary.size[1])},
            {"display", summary.window ? "window" : "off screen"},
            {"clock", summary.clock},
            {"length", fmt::format("{} after {}s", summary.length, summary.warmup_s)},
            {"machine", fmt::format("{}, {} cores", machine.cpu, machine.cores)},
            {"driver", fmt::format("{}, {}", machine.renderer, machine.driver)}};
}

bool same_configuration(const Summary& a, const Summary& b) {
    return a.scene == b.scene && a.threads == b.threads && traits_of(a) == traits_of(b);
}

std::string label_of(const Summary& summary) {
    std::vector<std::string> details = parameter_texts(summary);
    details.push_back(fmt::format("{}x{}", summary.size[0], summary.size[1]));
    details.push_back(count_of(static_cast<std::size_t>(summary.threads), "thread"));
    return fmt::format("{} ({})", summary.scene, fmt::join(details, ", "));
}

std::vector<std::string> distinct_labels(const std::vector<const Summary*>& summaries) {
    const auto details_of = [](const Summary& summary) {
        std::vector<Trait> details = traits_of(summary);
        details.push_back(
            {"build", fmt::format("{} {} {}", summary.build.version, summary.build.commit, summary.build.type)});
        return details;
    };
    std::vector<std::string> plain;
    for (const Summary* summary : summaries) plain.push_back(label_of(*summary));

    std::vector<std::string> labels = plain;
    for (std::size_t own = 0; own < summaries.size(); ++own) {
        const std::vector<Trait> details = details_of(*summaries[own]);
        for (std::size_t i = 0; i < details.size(); ++i) {
            bool tells_apart = false;
            for (std::size_t other = 0; other < summaries.size() && !tells_apart; ++other) {
                tells_apart = plain[other] == plain[own] && details_of(*summaries[other])[i] != details[i];
            }
            if (tells_apart) labels[own] += fmt::format(", {} {}", details[i].name, details[i].value);
        }
    }
    return labels;
}

std::vector<RunGroup> group_runs(const std::vector<StoredRun>& runs) {
    std::vector<RunGroup> groups;
    for (const StoredRun& run : runs) {
        auto group = std::find_if(groups.begin(), groups.end(), [&](const RunGroup& other) {
            return same_configuration(other.latest(), run.summary) && other.latest().build == run.summary.build;
        });
        if (group == groups.end()) group = groups.emplace(group);
        group->runs.push_back(run);
    }
    std::vector<const Summary*> summaries;
    for (const RunGroup& group : groups) summaries.push_back(&group.latest());
    const std::vector<std::string> labels = distinct_labels(summaries);
    for (std::size_t i = 0; i < groups.size(); ++i) groups[i].label = labels[i];
    return groups;
}

}  // namespace helio
