#pragma once

#include "player/measure/stored_runs.h"

namespace helio {

/// One of the things that runs must share for their times to be comparable.
struct Trait {
    std::string_view name;
    std::string value;

    bool operator==(const Trait&) const = default;
};

/// The workload, how it was measured, and on what. Threads are not among them, since people compare those.
std::vector<Trait> traits_of(const Summary& summary);

/// Whether two runs are repeats of one measurement, perhaps by different builds.
bool same_configuration(const Summary& a, const Summary& b);

/// "cubes (count=5000, 1280x720, 2 threads)". It does not depend on what else was run, so tools can track it.
std::string label_of(const Summary& summary);

/// A label for each, made longer where two would be the same.
std::vector<std::string> distinct_labels(const std::vector<const Summary*>& summaries);

/// Repeats of one measurement, oldest first.
struct RunGroup {
    std::string label;
    std::vector<StoredRun> runs;

    const Summary& latest() const { return runs.back().summary; }

    /// A value from each run.
    template <class Get>
    std::vector<double> each(const Get& get) const {
        std::vector<double> values;
        values.reserve(runs.size());
        for (const StoredRun& run : runs) values.push_back(get(run.summary));
        return values;
    }

    std::vector<double> frame_means() const {
        return each([](const Summary& summary) { return summary.frame_ms.mean; });
    }
};

/// In order of first appearance. Runs by different builds are different groups.
std::vector<RunGroup> group_runs(const std::vector<StoredRun>& runs);

}  // namespace helio
