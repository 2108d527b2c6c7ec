#pragma once

#include <filesystem>

#include "player/measure/summary.h"

namespace helio {

inline constexpr const char* kSummaryFile = "summary.json";
inline constexpr const char* kFramesFile = "frames.csv";
inline constexpr const char* kSecondsFile = "seconds.csv";
inline constexpr const char* kPictureFile = "picture.png";

struct StoredRun {
    std::filesystem::path folder;
    Summary summary;
};

/// Makes OUT/SCENE/RUN, which no other run, in any process, has had or will have.
std::filesystem::path make_run_folder(const std::filesystem::path& out, const Summary& summary);

void write_summary(const StoredRun& run);

// These throw an InputError that names what they can't read.

StoredRun read_run(const std::filesystem::path& folder);

/// Every run at any depth under the folders, oldest first. A copy of a run counts once. Each folder must hold one.
std::vector<StoredRun> find_runs(const std::vector<std::string>& folders);

/// Some columns of one of a run's CSV files, by name. They must be numbers.
std::vector<std::vector<double>> read_columns(const std::filesystem::path& file, const std::vector<std::string>& names);

}  // namespace helio
