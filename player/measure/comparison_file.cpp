#include "player/measure/comparison_file.h"

#include "engine/core/files.h"
#include "player/measure/json.h"
#include "player/report/text_tables.h"
#include "player/terminal.h"

namespace helio {

static void to_json(Json& json, Verdict verdict) {
    json = verdict_name(verdict);
}

static void from_json(const Json& json, Verdict& verdict) {
    verdict = Verdict::inconclusive;
    for (const Verdict known : {Verdict::same, Verdict::faster, Verdict::slower}) {
        if (json.get<std::string>() == verdict_name(known)) verdict = known;
    }
}

static void json_fields(TimeChange& change, const auto& field) {
    field("estimate", change.estimate);
    field("low", change.low);
    field("high", change.high);
    field("detectable", change.detectable);
}

static void json_fields(Cause& cause, const auto& field) {
    field("work", cause.work);
    field("name", cause.name);
    field("base_ms", cause.base_ms);
    field("new_ms", cause.new_ms);
    field("margin_ms", cause.margin_ms);
}

static void json_fields(CounterChange& change, const auto& field) {
    field("name", change.name);
    field("base", change.base);
    field("new", change.candidate);
}

static void json_fields(Comparison& comparison, const auto& field) {
    bool same_work = comparison.same_work();
    field("label", comparison.label);
    field("verdict", comparison.verdict);
    field("same_work", same_work);
    field("failures", comparison.failures);
    field("change", comparison.change);
    field("threshold", comparison.threshold);
    field("base_build", comparison.base_build);
    field("new_build", comparison.new_build);
    field("paired", comparison.paired);
    field("base_ms", comparison.base_ms);
    field("new_ms", comparison.new_ms);
    field("causes", comparison.causes);
    field("phases", comparison.phases);
    field("other_workload", comparison.other_workload);
    field("work_differences", comparison.work_differences);
    field("counter_changes", comparison.counter_changes);
}

struct ComparisonFile {
    int format = kResultFormat;
    Verdict verdict = Verdict::same;
    bool same_work = true;
    bool passed = true;
    std::vector<Comparison> comparisons;
};

static void json_fields(ComparisonFile& file, const auto& field) {
    field("format", file.format);
    field("verdict", file.verdict);
    field("same_work", file.same_work);
    field("passed", file.passed);
    field("comparisons", file.comparisons);
}

void apply_gates(std::vector<Comparison>& comparisons, const VerdictOptions& options) {
    for (Comparison& comparison : comparisons) {
        const bool fails_on_time =
            comparison.verdict == Verdict::slower || verdict_name(comparison.verdict) == options.fail_on;
        if (fails_on_time && options.gate != "counters-only")
            comparison.failures.emplace_back(verdict_name(comparison.verdict));
        if (!comparison.same_work() && !comparison.other_workload && !options.allow_different_work)
            comparison.failures.emplace_back("different work");
        if (!comparison.counter_changes.empty() && options.gate != "time")
            comparison.failures.emplace_back("changed counters");
    }
}

Verdict overall_verdict(const std::vector<Comparison>& comparisons) {
    Verdict overall = Verdict::same;
    for (const Comparison& comparison : comparisons) overall = std::max(overall, comparison.verdict);
    return overall;
}

Status conclude(std::vector<Comparison> comparisons, const VerdictOptions& options) {
    apply_gates(comparisons, options);
    ComparisonFile file{.verdict = overall_verdict(comparisons)};
    file.comparisons = std::move(comparisons);
    for (const Comparison& comparison : file.comparisons) {
        file.same_work = file.same_work && comparison.same_work();
        file.passed = file.passed && comparison.failures.empty();
        print(comparison_text(comparison));
    }
    if (file.comparisons.size() > 1) print(fmt::format("Overall: {}\n", verdict_name(file.verdict)));
    if (!options.json.empty()) write_file(options.json, json_text(file));
    return file.passed ? Status::done : Status::failed_check;
}

std::vector<Comparison> read_comparisons(const std::filesystem::path& file) {
    return parse_stored<ComparisonFile>(read_file(file), file.string(), kResultFormat).comparisons;
}

}  // namespace helio
