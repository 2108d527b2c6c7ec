#pragma once

#include "player/measure/comparison.h"
#include "player/measure/history.h"

namespace helio {

/// All that a report shows. Any of it may be empty.
struct Report {
    std::vector<RunGroup> groups;  ///< Of complete runs.
    std::vector<StoredRun> incomplete;
    std::vector<Comparison> comparisons;
    std::vector<Series> history;
};

/// One page that needs no other file, no network and no script.
std::string html_report(const Report& report);

/// For a comment on a pull request.
std::string markdown_report(const Report& report);

/// A test case for each run, with its budget, and for each comparison.
std::string junit_report(const Report& report);

/// For github-action-benchmark's `customSmallerIsBetter`.
std::string action_benchmark_report(const Report& report);

/// For Google Benchmark's compare.py.
std::string google_benchmark_report(const Report& report);

}  // namespace helio
