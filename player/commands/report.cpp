#include "player/report/report.h"

#include <map>

#include "engine/core/files.h"
#include "engine/core/log.h"
#include "engine/core/text.h"
#include "player/measure/comparison_file.h"
#include "player/measure/stored_comparison.h"

namespace helio {

namespace fs = std::filesystem;

static std::string choose_format(const ReportOptions& options) {
    if (!options.format.empty()) return options.format;
    const std::map<std::string, std::string> by_ending{{".html", "html"},
                                                       {".htm", "html"},
                                                       {".md", "markdown"},
                                                       {".xml", "junit"},
                                                       {".json", "github-action-benchmark"}};
    const auto found = by_ending.find(lowercase(fs::path(options.output).extension().string()));
    if (found == by_ending.end())
        throw InputError("'{}' does not end in .html, .md, .xml or .json, so give --format", options.output);
    return found->second;
}

static Report gather(const ReportOptions& options) {
    const double threshold = parse_threshold(options.threshold);
    Report report;
    std::vector<std::string> folders;
    for (const std::string& input : options.inputs) {
        std::error_code unknown;
        if (!fs::is_regular_file(input, unknown) || fs::path(input).filename() == kSummaryFile) {
            folders.push_back(input);
            continue;
        }
        for (Comparison& comparison : read_comparisons(input)) report.comparisons.push_back(std::move(comparison));
    }
    const std::vector<StoredRun> runs = find_runs(folders);
    std::vector<StoredRun> complete;
    for (const StoredRun& run : runs) {
        (run.summary.complete ? complete : report.incomplete).push_back(run);
        if (!run.summary.complete) log::warning("{} is incomplete, so its figures are left out", run.folder.string());
    }
    report.groups = group_runs(complete);
    if (!options.base.empty()) {
        if (runs.empty()) throw InputError("--base needs a folder of results to compare with it");
        std::vector<Comparison> stored = compare_stored(find_runs({options.base}), runs, threshold);
        apply_gates(stored, {});
        report.comparisons.insert(report.comparisons.end(), stored.begin(), stored.end());
    }
    if (!options.history.empty()) report.history = read_history(options.history, threshold);
    return report;
}

Status report_command(const ReportOptions& options) {
    const std::map<std::string, std::string (*)(const Report&)> writers{
        {"html", html_report},
        {"markdown", markdown_report},
        {"junit", junit_report},
        {"github-action-benchmark", action_benchmark_report},
        {"google-benchmark", google_benchmark_report}};

    if (options.inputs.empty() && options.history.empty())
        throw InputError("name a folder of results, a comparison's JSON file, or --history");
    std::vector<std::string> inputs = options.inputs;
    inputs.push_back(options.history);
    for (const std::string& input : inputs) {
        std::error_code missing;
        if (fs::equivalent(input, options.output, missing)) throw InputError("-o would overwrite the input {}", input);
    }
    const std::string format = choose_format(options);
    const Report report = gather(options);
    if (format.ends_with("benchmark") && report.groups.empty())
        throw InputError("the format {} needs a complete run of `player bench`", format);
    write_file(options.output, writers.at(format)(report));
    return Status::done;
}

}  // namespace helio
