#include "player/measure/stored_runs.h"

#include <charconv>
#include <set>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "player/measure/summary_json.h"

namespace helio {

namespace fs = std::filesystem;

/// One step of a path, which every file system and CI artefact store accepts.
static std::string folder_name(const std::string& scene) {
    std::string name = fmt::format("{:.48}", scene);
    for (char& letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x80 && std::isalnum(byte) == 0 && letter != '-' && letter != '.') letter = '_';
    }
    return name.empty() || name.front() == '.' || name.front() == '-' ? "_" + name : name;
}

fs::path make_run_folder(const fs::path& out, const Summary& summary) {
    const fs::path parent = out / folder_name(summary.scene);
    create_folders(parent);
    // The id keeps runs apart when shards from several machines are copied into one folder.
    std::string time = summary.started;
    std::erase_if(time, [](char letter) { return letter == '-' || letter == ':'; });
    fs::path folder = parent / fmt::format("{}-t{}-{:.8}", time, summary.threads, summary.id);
    std::error_code cause = std::make_error_code(std::errc::file_exists);
    if (!fs::create_directory(folder, cause))
        throw MachineError("cannot make {}: {}", folder.string(), cause ? cause.message() : "it exists");
    return folder;
}

void write_summary(const StoredRun& run) {
    write_file(run.folder / kSummaryFile, json_text(run.summary));
}

StoredRun read_run(const fs::path& folder) {
    const fs::path file = folder / kSummaryFile;
    return {folder, parse_stored<Summary>(read_file(file), file.string(), kResultFormat)};
}

std::vector<StoredRun> find_runs(const std::vector<std::string>& folders) {
    std::vector<StoredRun> runs;
    for (const fs::path given : folders) {
        const fs::path top = given.filename() == kSummaryFile ? fs::absolute(given).parent_path() : given;
        const std::size_t found_before = runs.size();
        std::error_code cause;
        for (fs::recursive_directory_iterator file(top, fs::directory_options::follow_directory_symlink, cause);
             !cause && file != fs::end(file); file.increment(cause)) {
            if (file->path().filename() == kSummaryFile) runs.push_back(read_run(file->path().parent_path()));
        }
        if (cause) throw InputError("cannot read the folder {}: {}", top.string(), cause.message());
        if (runs.size() == found_before)
            throw InputError("there are no results in {}: it holds no {}", top.string(), kSummaryFile);
    }
    std::sort(runs.begin(), runs.end(), [](const StoredRun& a, const StoredRun& b) {
        return std::tie(a.summary.started, a.folder) < std::tie(b.summary.started, b.folder);
    });
    std::set<std::string> seen;
    std::erase_if(runs, [&](const StoredRun& run) { return !seen.insert(json_text(run.summary)).second; });
    return runs;
}

std::vector<std::vector<double>> read_columns(const fs::path& file, const std::vector<std::string>& names) {
    std::vector<std::string> lines = split(read_text(file), '\n');
    const std::vector<std::string> header = split(lines.front(), ',');
    std::vector<std::size_t> places;
    for (const std::string& name : names) {
        places.push_back(static_cast<std::size_t>(std::find(header.begin(), header.end(), name) - header.begin()));
        if (places.back() == header.size()) throw InputError("{} has no column '{}'", file.string(), name);
    }
    std::vector<std::vector<double>> columns(names.size());
    for (std::size_t row = 1; row < lines.size(); ++row) {
        if (lines[row].empty()) continue;
        std::vector<std::string> cells = split(lines[row], ',');  // only the last column can hold a comma
        cells.resize(header.size());
        for (std::size_t i = 0; i < names.size(); ++i) {
            const std::string& cell = cells[places[i]];
            double& value = columns[i].emplace_back();
            if (std::from_chars(cell.data(), cell.data() + cell.size(), value).ec != std::errc() ||
                !std::isfinite(value)) {
                throw InputError("{}:{}: '{}' is not a number", file.string(), row + 1, names[i]);
            }
        }
    }
    return columns;
}

}  // namespace helio
