#include "engine/core/text.h"
#include "player/measure/json.h"
#include "player/report/report.h"
#include "player/report/wording.h"

namespace helio {

std::string action_benchmark_report(const Report& report) {
    using Metric = std::pair<const char*, double (*)(const Summary&)>;
    const std::array<Metric, 4> metrics{{{"frame", [](const Summary& run) { return run.frame_ms.mean; }},
                                         {"frame p99", [](const Summary& run) { return run.frame_ms.p99; }},
                                         {"update", [](const Summary& run) { return run.update_ms.mean; }},
                                         {"prepare", [](const Summary& run) { return run.prepare_ms.mean; }}}};
    Json rows = Json::array();
    for (const RunGroup& group : report.groups) {
        for (const auto& [name, get] : metrics) {
            const Estimate time = estimate_mean(group.each(get));
            Json& row =
                rows.emplace_back(Json{{"name", group.label + ": " + name}, {"value", time.value}, {"unit", "ms"}});
            if (time.freedom > 0) row["range"] = "± " + figure(time.margin(kAlpha));
            row["extra"] = fmt::format("{} on {}", count_of(group.runs.size(), "run"), group.latest().machine.renderer);
        }
    }
    return json_text(rows);
}

std::string google_benchmark_report(const Report& report) {
    Json rows = Json::array();
    for (std::size_t family = 0; family < report.groups.size(); ++family) {
        const RunGroup& group = report.groups[family];
        for (std::size_t i = 0; i < group.runs.size(); ++i) {
            const Summary& run = group.runs[i].summary;
            rows.push_back({{"name", group.label},
                            {"family_index", family},
                            {"per_family_instance_index", 0},
                            {"run_name", group.label},
                            {"run_type", "iteration"},
                            {"repetitions", group.runs.size()},
                            {"repetition_index", i},
                            {"threads", run.threads},
                            {"iterations", run.frames},
                            {"real_time", run.frame_ms.mean},
                            {"cpu_time", run.frame_ms.mean - run.wait_ms.mean},
                            {"time_unit", "ms"}});
        }
    }
    const Summary& first = report.groups.front().latest();
    const Json context{{"date", first.started},           {"executable", "player"},
                       {"num_cpus", first.machine.cores}, {"library_build_type", lowercase(first.build.type)},
                       {"cpu", first.machine.cpu},        {"renderer", first.machine.renderer}};
    return json_text({{"context", context}, {"benchmarks", rows}});
}

}  // namespace helio
