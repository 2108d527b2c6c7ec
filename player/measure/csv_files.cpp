#include "player/measure/csv_files.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "player/measure/machine.h"
#include "player/measure/stored_runs.h"

namespace helio {

std::string csv_text(std::string_view text) {
    std::string field = printable(text);
    if (field.find_first_of("=+-@") == field.find_first_not_of(' ') &&
        field.find_first_not_of(' ') != std::string::npos)
        field.insert(0, "'");
    if (field.find_first_of(",\";") == std::string::npos) return field;
    return '"' + replace_all(field, "\"", "\"\"") + '"';
}

CsvFiles::CsvFiles(const std::filesystem::path& folder)
    : frames_file_(folder / kFramesFile), seconds_file_(folder / kSecondsFile) {
    frames_file_.append(
        "frame,time_s,ticks,frame_ms,update_ms,prepare_ms,submit_ms,wait_ms,gpu_ms,entities,visible,draw_calls,"
        "draw_commands,triangles,uploaded_bytes,phase\n");
    seconds_file_.append("second,fps,ups,entities,rss_mb\n");
}

void CsvFiles::add(const FrameRecord& frame) {
    const auto time_in = [&](Work work) { return frame.time_in(work).value_or(0); };
    const std::string gpu = frame.time_in(Work::gpu) ? fmt::format("{:.4f}", time_in(Work::gpu)) : "";
    const DrawCounts& drawn = frame.drawn;
    frames_file_.append(fmt::format("{},{:.6f},{},{:.4f},{:.4f},{:.4f},{:.4f},{:.4f},{},{},{},{},{},{},{},{}\n",
                                    ++frames_, elapsed_ms_ / 1000, frame.tick_ms.size(), frame.frame_ms,
                                    time_in(Work::update), time_in(Work::prepare), time_in(Work::submit),
                                    time_in(Work::wait), gpu, frame.entities, drawn.visible, drawn.draw_calls,
                                    drawn.draw_commands, drawn.triangles, drawn.uploaded_bytes, csv_text(frame.phase)));
    elapsed_ms_ += frame.frame_ms;
    add_to_seconds(frame);
}

/// A frame that straddles seconds counts in each by its share, so that slow frames give steady rates.
void CsvFiles::add_to_seconds(const FrameRecord& frame) {
    entities_ = frame.entities;
    for (double left_ms = frame.frame_ms; left_ms > 0;) {
        const double room_ms = 1000 - second_.elapsed_ms;
        const double taken_ms = std::min(left_ms, room_ms);
        second_.elapsed_ms += taken_ms;
        second_.frames += taken_ms / frame.frame_ms;
        second_.ticks += taken_ms / frame.frame_ms * static_cast<double>(frame.tick_ms.size());
        if (left_ms >= room_ms) end_second();
        left_ms -= taken_ms;
    }
}

void CsvFiles::end_second() {
    const Second second = std::exchange(second_, {});
    seconds_file_.append(fmt::format("{},{:.2f},{:.2f},{},{:.1f}\n", ++seconds_,
                                     second.frames * 1000 / second.elapsed_ms, second.ticks * 1000 / second.elapsed_ms,
                                     entities_, resident_mb()));
}

void CsvFiles::finish() {
    if (second_.elapsed_ms > (seconds_ == 0 ? 0 : 500)) end_second();
}

}  // namespace helio
