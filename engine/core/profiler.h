#pragma once

#include <array>

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/clock.h"

namespace helio {

/// The kinds of work that a frame's time is divided into.
enum class Work {
    update,   ///< Ticks of the simulation.
    prepare,  ///< All other engine work.
    submit,   ///< Inside the graphics driver.
    wait,     ///< Blocked on a fence or the swap.
    gpu,      ///< On the graphics device, beside all of the above.
};

inline std::string_view work_name(Work work) {
    return std::array{"update", "prepare", "submit", "wait", "gpu"}.at(static_cast<std::size_t>(work));
}

/// One stretch of one system or pass.
struct Zone {
    Work work = Work::update;
    std::string_view name;
    double start_ms = 0;  ///< On the clock of `now_ms`.
    double elapsed_ms = 0;
};

/// Times the main thread. A zone inside another interrupts it, so zones never overlap and add up to the real time.
class Profiler {
public:
    /// `name` must outlive the zones that `take` returns.
    template <class Function>
    void measure(Work work, std::string_view name, Function&& function) {
        const Resume resume{*this, switch_to(Zone{work, name})};
        std::forward<Function>(function)();
    }

    /// The zones since the last call.
    std::vector<Zone> take() { return std::exchange(zones_, {}); }

private:
    /// Goes back to the outer zone, also when the inner one throws.
    struct Resume {
        Profiler& profiler;
        std::optional<Zone> outer;

        ~Resume() { profiler.switch_to(outer); }
    };
    std::optional<Zone> switch_to(std::optional<Zone> next) {
        const double now = now_ms();
        if (open_) zones_.push_back({open_->work, open_->name, open_->start_ms, now - open_->start_ms});
        if (next) next->start_ms = now;
        return std::exchange(open_, next);
    }

    std::optional<Zone> open_;
    std::vector<Zone> zones_;
};

}  // namespace helio
