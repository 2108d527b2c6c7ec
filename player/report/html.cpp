#include <fmt/format.h>

#include <boost/beast/core/detail/base64.hpp>

#include <map>
#include <numeric>

#include "engine/core/embedded.h"
#include "engine/core/error.h"
#include "engine/core/log.h"
#include "player/report/charts.h"
#include "player/report/report.h"
#include "player/report/wording.h"

namespace helio {

namespace embedded {
extern const EmbeddedFiles report_files;
}

namespace {

std::string list(const std::vector<std::string>& sentences) {
    std::string html = "<ul>";
    for (const std::string& sentence : sentences) html += "<li>" + escape_markup(sentence) + "</li>";
    return html + "</ul>\n";
}

std::string section(const std::string& heading, const std::string& introduction, const std::string& panels) {
    return fmt::format("<section><h3>{}</h3>\n{}<div class=\"panels\">\n{}</div></section>\n", escape_markup(heading),
                       introduction, panels);
}

std::string panel(const Table& table) {
    return "<div class=\"table\">" + table.as_html() + "</div>";
}

std::vector<double> counting(std::size_t count, double first) {
    std::vector<double> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

std::string comparison_section(const Comparison& comparison) {
    const TimeChange& change = comparison.change;
    std::string panels;
    if (change.low && change.high) {
        panels += interval_chart("Change in mean frame time; the band is the threshold", change.estimate, *change.low,
                                 *change.high, comparison.threshold);
    }
    panels += line_chart({"Mean frame time of each process, ms",
                          comparison.paired ? "pair" : "run",
                          {{"base", counting(comparison.base_ms.size(), 1), comparison.base_ms},
                           {"new", counting(comparison.new_ms.size(), 1), comparison.new_ms}}});
    const std::string verdict = fmt::format(R"(<p class="verdict {}">{}</p>)",
                                            comparison.failures.empty() ? verdict_name(comparison.verdict) : "slower",
                                            verdict_sentence(comparison));
    return section(comparison.label, verdict + list(comparison_sentences(comparison)),
                   panel(causes_table(comparison)) + panels);
}

std::string picture_panel(const StoredRun& run) {
    namespace base64 = boost::beast::detail::base64;
    constexpr int kLongestSide = 640;

    const std::string jpeg = encode_jpeg(shrunk_to_fit(load_image(run.folder / kPictureFile), kLongestSide));
    std::string text(base64::encoded_size(jpeg.size()), '\0');
    base64::encode(text.data(), jpeg.data(), jpeg.size());
    return fmt::format(
        R"(<figure><figcaption>The picture at tick {}</figcaption><img alt="The scene" src="data:image/jpeg;base64,{}"></figure>)",
        run.summary.checkpoint.tick, text);
}

std::string frame_panels(const StoredRun& run) {
    const auto frames = read_columns(run.folder / kFramesFile, {"time_s", "frame_ms"});
    return line_chart({"Frame time, ms", "seconds", {{"frame", frames[0], frames[1]}}}) +
           histogram("Number of frames by frame time", "ms", frames[1]);
}

std::string rate_panel(const StoredRun& run) {
    const auto seconds = read_columns(run.folder / kSecondsFile, {"second", "fps", "ups"});
    return line_chart(
        {"Frames and ticks a second", "second", {{"FPS", seconds[0], seconds[1]}, {"UPS", seconds[0], seconds[2]}}});
}

std::string parts_panel(const StoredRun& run) {
    std::map<std::string, int> colours;
    std::vector<Bar> bars;
    for (const Part& part : run.summary.parts) {
        bars.push_back({part_name(part.work, part.name), part.mean_ms,
                        colours.try_emplace(part.work, colours.size()).first->second});
    }
    return bar_chart("Time by system and pass, ms a frame; gpu runs beside the rest", bars);
}

std::string group_section(const RunGroup& group) {
    const StoredRun& run = group.runs.back();
    std::string panels = panel(times_table(run.summary));
    for (const auto make : {picture_panel, frame_panels, rate_panel, parts_panel}) {
        try {
            panels += make(run);
        } catch (const InputError& failure) {
            log::warning("the report leaves out a panel: {}", failure.what());
        }
    }
    std::vector<std::string> sentences = run_sentences(run.summary);
    sentences.push_back(fmt::format("Build {} ({}) on {}, {}, at {}", run.summary.build.commit, run.summary.build.type,
                                    run.summary.machine.cpu, run.summary.machine.driver, run.summary.started));
    if (group.runs.size() > 1) sentences.push_back(fmt::format("This is the latest of {} runs", group.runs.size()));
    return section(group.label, list(sentences), panels);
}

/// For each workload that ran on several numbers of threads.
std::string scaling_sections(const std::vector<RunGroup>& groups) {
    std::map<std::string, std::map<int, const RunGroup*>> by_workload;
    for (const RunGroup& group : groups) {
        std::string key = group.latest().scene + group.latest().build.commit;
        for (const Trait& trait : traits_of(group.latest())) key += trait.value;
        by_workload[key][group.latest().threads] = &group;
    }
    std::string html;
    for (const auto& [key, by_threads] : by_workload) {
        if (by_threads.size() < 2) continue;
        Line frame{"frame"};
        Line engine{"update + prepare"};
        std::vector<std::string> counts;
        for (const auto& [threads, group] : by_threads) {
            counts.push_back(std::to_string(threads));
            frame.y.push_back(mean_of(group->frame_means()));
            engine.y.push_back(
                mean_of(group->each([](const Summary& run) { return run.update_ms.mean + run.prepare_ms.mean; })));
        }
        frame.x = engine.x = counting(counts.size(), 0);
        const RunGroup& first = *by_threads.begin()->second;
        const std::string x_label = fmt::format("threads, on {} cores", first.latest().machine.cores);
        html += section(first.label + " and more threads", "",
                        line_chart({"Frame time, ms", x_label, {frame}, {}, counts}) +
                            line_chart({"Update and prepare, ms", x_label, {engine}, {}, counts}));
    }
    return html;
}

std::string history_section(const Series& series) {
    LineChart chart{"Mean frame time, ms",
                    "commit",
                    {{"frame", counting(series.frame_ms.size(), 0), series.frame_ms}},
                    {},
                    series.commits};
    for (const Step& step : series.steps)
        chart.markers.push_back({static_cast<double>(step.index), series.commits[step.index]});
    return section(series.label, list(series_sentences(series)), line_chart(chart));
}

template <class Item>
std::string sections(const std::vector<Item>& items, std::string (*make)(const Item&)) {
    std::string html;
    for (const Item& item : items) html += make(item);
    return html;
}

}  // namespace

std::string html_report(const Report& report) {
    std::string body;
    const auto add = [&](std::string_view heading, const std::string& content) {
        if (!content.empty()) body += fmt::format("<h2>{}</h2>\n{}", heading, content);
    };
    std::vector<std::string> incomplete;
    for (const StoredRun& run : report.incomplete)
        incomplete.push_back(label_of(run.summary) + ", started at " + run.summary.started);

    add("Base against new", sections(report.comparisons, comparison_section));
    add("Overview", report.groups.empty() ? "" : "<section>" + panel(groups_table(report.groups)) + "</section>");
    add("Incomplete runs, left out", incomplete.empty() ? "" : list(incomplete));
    add("Thread scaling", scaling_sections(report.groups));
    add("History", sections(report.history, history_section));
    add("Runs", sections(report.groups, group_section));
    return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Heliodor frame times</title><style>{}</style></head>
<body><h1>Heliodor frame times</h1>
{}</body></html>
)",
                       embedded::report_files.find("report.css").value_or(""), body);
}

}  // namespace helio
