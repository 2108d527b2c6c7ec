#pragma once

#include "engine/app/frame_record.h"
#include "engine/core/files.h"

namespace helio {

// Trace Event JSON, which Perfetto and chrome://tracing open. Each event here starts with a comma.

std::string trace_process_events(int process, std::string_view name);
std::string trace_frame_events(int process, const FrameRecord& frame);

/// A whole file of such events.
std::string trace_text(std::string_view events);

/// Writes one process's trace as it goes. With an empty path it does nothing.
class TraceFile {
public:
    TraceFile(const std::string& path, std::string_view process_name);

    void add(const FrameRecord& frame);

    /// Viewers also open a trace that was never finished.
    void finish();

private:
    std::optional<AppendFile> file_;
};

}  // namespace helio
