#include "engine/world/schedule.h"

#include <algorithm>

#include "engine/core/log.h"

namespace helio {

Schedule::Schedule(World& world, std::vector<System> systems) : world_(world), systems_(std::move(systems)) {
    std::stable_sort(systems_.begin(), systems_.end(),
                     [](const System& a, const System& b) { return a.stage < b.stage; });
    try {
        for (const System& system : systems_) {
            if (!system.name.empty()) log::debug("starting {}", system.name);
            if (system.start) system.start(world_);
            ++started_;
            world_.commands.apply(world_.entities);
        }
    } catch (...) {
        stop();
        throw;
    }
}

void Schedule::tick(Profiler& profiler) {
    ++world_.tick;
    for (auto system = systems_.begin(); system != systems_.end(); ++system) {
        if (system->run) profiler.measure(Work::update, system->name, [&] { system->run(world_); });
        const bool ends_stage = system + 1 == systems_.end() || (system + 1)->stage != system->stage;
        if (ends_stage && !world_.commands.empty()) {
            profiler.measure(Work::update, "commands", [&] { world_.commands.apply(world_.entities); });
        }
    }
}

void Schedule::stop() noexcept {
    while (started_ > 0) {
        const System& system = systems_[--started_];
        try {
            if (!system.name.empty()) log::debug("stopping {}", system.name);
            if (system.stop) system.stop(world_);
        } catch (const std::exception& failure) {
            log::error("{} failed to stop: {}", system.name, failure.what());
        }
    }
}

}  // namespace helio
