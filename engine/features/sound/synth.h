#pragma once

#include "engine/assets/clip.h"
#include "engine/core/clock.h"

namespace helio {

enum class SynthKind { beep, hum, wind, waves, birds };

struct Synth {
    SynthKind kind = SynthKind::beep;
    float frequency = 440;
    Duration duration;
};

/// All but a beep loop without a click.
Clip synthesize(const Synth& synth);

}  // namespace helio
