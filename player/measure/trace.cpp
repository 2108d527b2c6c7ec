#include "player/measure/trace.h"

#include <unistd.h>

#include "player/measure/json.h"
#include "player/measure/tally.h"

namespace helio {
namespace {

enum Track { kFrames = 1, kProcessor, kDevice };

std::string quoted(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string name_event(int process, int track, std::string_view kind, std::string_view name) {
    return fmt::format(
        ",\n"
        R"({{"ph":"M","pid":{},"tid":{},"name":"{}","args":{{"name":{}}}}})",
        process, track, kind, quoted(name));
}

/// Rounding both ends, and not the length, keeps neighbours from overlapping.
std::string span_event(int process, Track track, std::string_view category, std::string_view name, double start_ms,
                       double elapsed_ms) {
    const long long start_us = std::llround(start_ms * 1000);
    return fmt::format(
        ",\n"
        R"({{"ph":"X","pid":{},"tid":{},"cat":"{}","name":{},"ts":{},"dur":{}}})",
        process, static_cast<int>(track), category, quoted(name), start_us,
        std::llround((start_ms + elapsed_ms) * 1000) - start_us);
}

}  // namespace

std::string trace_process_events(int process, std::string_view name) {
    return name_event(process, kFrames, "process_name", name) + name_event(process, kFrames, "thread_name", "Frames") +
           name_event(process, kProcessor, "thread_name", "CPU") + name_event(process, kDevice, "thread_name", "GPU");
}

std::string trace_frame_events(int process, const FrameRecord& frame) {
    std::string events = span_event(process, kFrames, "frame", frame.phase.empty() ? "frame" : frame.phase,
                                    frame.start_ms, frame.frame_ms);
    for (const Zone& zone : frame.zones) {
        events += span_event(process, zone.work == Work::gpu ? kDevice : kProcessor, work_name(zone.work), zone.name,
                             zone.start_ms, zone.elapsed_ms);
    }
    return events;
}

std::string trace_text(std::string_view events) {
    return fmt::format("[{}\n]\n", events.substr(events.empty() ? 0 : 1));
}

TraceFile::TraceFile(const std::string& path, std::string_view process_name) {
    if (path.empty()) return;
    write_file(path, "[" + trace_process_events(::getpid(), process_name).substr(1));
    file_.emplace(path);
}

void TraceFile::add(const FrameRecord& frame) {
    if (file_) file_->append(trace_frame_events(::getpid(), frame));
}

void TraceFile::finish() {
    if (file_) file_->append("\n]\n");
}

}  // namespace helio
