#include "player/measure/history.h"

#include <map>
#include <set>

#include "engine/core/files.h"
#include "engine/core/log.h"
#include "engine/core/text.h"
#include "player/measure/statistics.h"
#include "player/measure/summary_json.h"

namespace helio {
namespace {

struct Entry {
    int format = kResultFormat;
    std::string commit;
    Summary run;
};

struct Collected {
    Summary sample;
    std::vector<std::string> commits;
    std::map<std::string, std::vector<double>> log_times;
};

void to_json(Json& json, const Entry& entry) {
    json = {{"format", entry.format}, {"commit", entry.commit}, {"run", entry.run}};
}

void from_json(const Json& json, Entry& entry) {
    entry = {json.at("format"), json.at("commit"), json.at("run")};
}

std::vector<Entry> read_entries(const std::filesystem::path& file) {
    std::vector<Entry> entries;
    std::set<std::pair<std::string, std::string>> seen;
    int number = 0;
    for (const std::string& line : split(read_text(file, {.may_be_pipe = true}), '\n')) {
        const std::string place = fmt::format("{}:{}", file.string(), ++number);
        if (line.find_first_not_of(" \r") == std::string::npos) continue;
        if (!Json::accept(line)) {
            log::warning("{} is not a whole record, and is passed over", place);
            continue;
        }
        auto entry = parse_stored<Entry>(line, place, kResultFormat);
        if (seen.emplace(entry.run.id, entry.commit).second) entries.push_back(std::move(entry));
    }
    return entries;
}

Series to_series(const Collected& collected, std::string label, double threshold) {
    Series series{std::move(label), collected.commits};
    std::vector<double> levels;
    for (const std::string& commit : collected.commits) {
        levels.push_back(mean_of(collected.log_times.at(commit)));
        series.frame_ms.push_back(std::exp(levels.back()));
    }
    for (const Step& step : find_steps(levels, std::log1p(threshold))) {
        series.steps.push_back({step.index, std::exp(step.before), std::exp(step.after), step.p_value});
    }
    return series;
}

}  // namespace

void append_history(const std::filesystem::path& file, const std::vector<StoredRun>& runs, const std::string& commit) {
    std::string lines;
    for (const StoredRun& run : runs) {
        if (!run.summary.complete)
            throw InputError("{} is incomplete, so it has no place in a history", run.folder.string());
        lines += json_text(Entry{.commit = commit.empty() ? run.summary.build.commit : commit, .run = run.summary}, -1);
    }
    AppendFile history(file);
    history.lock();
    const std::string old = read_text(file);
    constexpr std::string_view kStart = R"({"format")";
    if (!old.empty() && old.find(kStart) == std::string::npos && !kStart.starts_with(old))
        throw InputError("{} exists, and is not a history", file.string());
    if (!lines.empty()) history.append(old.empty() || old.ends_with('\n') ? lines : "\n" + lines);
}

std::vector<Series> read_history(const std::filesystem::path& file, double threshold) {
    std::vector<Collected> all;
    for (const Entry& entry : read_entries(file)) {
        auto own = std::find_if(all.begin(), all.end(), [&](const Collected& other) {
            return same_configuration(other.sample, entry.run) && other.sample.build.type == entry.run.build.type;
        });
        if (own == all.end()) {
            own = all.insert(own, {entry.run});
            own->sample.build = {.type = entry.run.build.type};
        }
        std::vector<double>& times = own->log_times[entry.commit];
        if (times.empty()) own->commits.push_back(entry.commit);
        times.push_back(std::log(entry.run.frame_ms.mean));
    }
    std::vector<const Summary*> samples;
    for (const Collected& collected : all) samples.push_back(&collected.sample);
    const std::vector<std::string> labels = distinct_labels(samples);
    std::vector<Series> series;
    for (std::size_t i = 0; i < all.size(); ++i) series.push_back(to_series(all[i], labels[i], threshold));
    return series;
}

}  // namespace helio
