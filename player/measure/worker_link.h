#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/assets/image.h"
#include "engine/core/child_process.h"
#include "engine/core/error.h"
#include "player/measure/summary.h"

namespace helio {

/// The comparison's time ended while a side was still working.
class OutOfTime : public MachineError {
public:
    using MachineError::MachineError;
};

struct Patience {
    double deadline_ms;     ///< For the whole comparison, on the clock of `now_ms`.
    double timeout_ms;      ///< For one answer.
    double slowest_ms = 0;  ///< Of the answers so far.
};

/// One side of `ab`: a `player worker` that waits until it is told to work.
/// If the side fails, crashes or hangs, the call that waits for it throws an Error that names the side.
class WorkerLink {
public:
    struct Result {
        Summary summary;
        Image picture;
        std::string trace;
    };

    /// Starts the side without waiting for it.
    WorkerLink(std::string side, const std::vector<std::string>& command, Patience& patience);

    /// Waits until the scene is loaded.
    void await_ready();
    std::int64_t warmup_ticks() const { return warmup_ticks_; }
    std::int64_t measured_frames() const { return measured_frames_; }

    /// `task` is "skip" for ticks alone, "warm" for frames that don't count, or "turn".
    void start(std::string_view task, std::int64_t count);

    /// Waits until that is done. Returns how long it took the side, in milliseconds.
    double await_done();

    Result finish();

private:
    nlohmann::ordered_json await_answer();
    [[noreturn]] void report_silence(double waited_ms);

    std::string side_;
    std::string name_;
    Patience& patience_;
    ChildProcess process_;
    std::string task_ = "load the scene";
    int process_id_ = 0;
    std::int64_t warmup_ticks_ = 0;
    std::int64_t measured_frames_ = 0;
};

}  // namespace helio
