#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/profiler.h"
#include "engine/world/world.h"

namespace helio {

/// The parts of a tick, in order. Queued structural changes are applied after each.
enum class Stage {
    update,         ///< Things move.
    late_update,    ///< Things follow what moved.
    end_of_update,  ///< Derived data, such as world transforms, catches up.
};

/// Any of the functions may be left out. A system keeps its state in the world's resources.
struct System {
    std::string_view name;  ///< A string literal, since records of frames outlive the system.
    Stage stage = Stage::update;
    std::function<void(World&)> start;
    std::function<void(World&)> run;
    std::function<void(World&)> stop;
};

/// Starts systems by stage, then in the given order, and runs them so. It stops those that started, in reverse,
/// however it ends: also when a later one fails to start.
class Schedule {
public:
    Schedule(World& world, std::vector<System> systems);
    ~Schedule() { stop(); }
    Schedule(const Schedule&) = delete;
    Schedule& operator=(const Schedule&) = delete;

    void tick(Profiler& profiler);

private:
    void stop() noexcept;

    World& world_;
    std::vector<System> systems_;
    std::size_t started_ = 0;
};

}  // namespace helio
