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

std::size_t samples_in(const Synth& synth);

/// All but a beep loop without a click.
Clip synthesize(const Synth& synth);

}  // namespace helio
