#pragma once

#include "engine/world/loading.h"
#include "engine/world/registry.h"

namespace helio {

using ClipAsset = Asset<Hashed<Clip>>;

/// Playing is simulated, so it is the same with and without a device. A Mixer makes it heard.
struct Sound {
    Kept<ClipAsset> clip;
    bool playing = true;
    Duration time;
    bool loop = false;
    float volume = 1;
    float pitch = 1;
    bool positional = true;
    float near = 5;
    float rolloff = 1;
    float cone = 360;
    float outside_volume = 0.1f;
};

void add_sounds(Registry& registry);

}  // namespace helio
