#pragma once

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

/// One stretch of one system or pass.
struct Zone {
    Work work = Work::update;
    std::string_view name;
    double start_ms = 0;  ///< On the clock of `now_ms`.
    double elapsed_ms = 0;
};

/// Times the main thread. Zones don't nest, so those of one kind add up to that kind's time.
class Profiler {
public:
    /// `name` must outlive the zones that `take` returns.
    template <class Function>
    void measure(Work work, std::string_view name, Function&& function) {
        const double start = now_ms();
        std::forward<Function>(function)();
        zones_.push_back({work, name, start, now_ms() - start});
    }

    /// The zones since the last call.
    std::vector<Zone> take() { return std::exchange(zones_, {}); }

private:
    std::vector<Zone> zones_;
};

}  // namespace helio
