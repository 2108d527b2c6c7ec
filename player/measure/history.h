#pragma once

// A history is a file with one line of JSON for each run. Lines are only ever added.

#include "player/measure/change_points.h"
#include "player/measure/run_groups.h"

namespace helio {

/// Safe while other processes do the same. An empty `commit` stands for that of each run's build.
void append_history(const std::filesystem::path& file, const std::vector<StoredRun>& runs, const std::string& commit);

/// One configuration on one machine, commit by commit in the order they were first added.
struct Series {
    std::string label;
    std::vector<std::string> commits;
    std::vector<double> frame_ms;  ///< The geometric mean of the commit's runs.
    std::vector<Step> steps;       ///< Their levels are in milliseconds.
};

/// A line that is cut short is passed over with a warning. A run that was added twice counts once.
std::vector<Series> read_history(const std::filesystem::path& file, double threshold);

}  // namespace helio
