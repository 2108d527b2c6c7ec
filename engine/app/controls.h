#pragma once

#include "engine/platform/input.h"
#include "engine/world/world.h"

namespace helio {

/// Moves the active camera by keys and mouse, as its `control` says.
class CameraControls {
public:
    /// `seconds` is the time since the last call. Without input the world is left alone.
    /// Returns whether it moved the camera.
    bool apply(World& world, const Input& input, float seconds);

private:
    Entity camera_;
    float distance_ = 0;  // to what the camera looks at, which also sets the pace of flying
};

}  // namespace helio
