#pragma once

#include "engine/app/frame_record.h"
#include "engine/core/files.h"

namespace helio {

/// Text as a CSV field that a spreadsheet shows as that text, and never runs as a formula.
std::string csv_text(std::string_view text);

/// Writes frames.csv and seconds.csv as a run goes. However the process ends, they hold whole rows.
class CsvFiles {
public:
    explicit CsvFiles(const std::filesystem::path& folder);

    void add(const FrameRecord& frame);

    /// Writes what is left of the last second, unless that is a sliver after whole ones.
    void finish();

private:
    void add_to_seconds(const FrameRecord& frame);
    void end_second();

    AppendFile frames_file_;
    AppendFile seconds_file_;
    std::uint64_t frames_ = 0;
    double elapsed_ms_ = 0;

    struct Second {
        double elapsed_ms = 0;
        double frames = 0;
        double ticks = 0;
    };

    int seconds_ = 0;
    Second second_;
    std::uint64_t entities_ = 0;
};

}  // namespace helio
