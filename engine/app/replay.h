#pragma once

#include <deque>
#include <map>
#include <optional>

#include "engine/platform/input.h"
#include "engine/world/world.h"

namespace helio {

/// Where a person's keys and mouse have put the active camera.
struct CameraPose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    float orthographic = 0;
};

/// All that reaches the simulation from outside before one tick.
struct TickInput {
    std::int64_t tick = 0;  ///< Counted from the engine's start, across changes of scene.
    std::map<std::string, float> controls;
    std::optional<CameraPose> camera;

    bool empty() const { return controls.empty() && !camera; }
    void apply(World& world) const;
};

/// The resource of a Scene that makes an Engine play these inputs instead of a person's.
struct Replay {
    std::deque<TickInput> inputs;
    std::optional<std::int64_t> ticks;  ///< How long it is. Nothing if this is no replay.
};

/// Deals a window's input out to ticks, so that a tap between two of them is seen for one.
class InputQueue {
public:
    void add(const Input& input);
    std::map<std::string, float> take();

private:
    std::vector<std::pair<std::string, float>> presses_;
    std::map<std::string, float> positions_;
};

}  // namespace helio
