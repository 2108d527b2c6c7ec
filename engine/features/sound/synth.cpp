#include "engine/features/sound/synth.h"

#include <algorithm>
#include <numbers>
#include <span>

#include "engine/core/random.h"

namespace helio {
namespace {

constexpr int kRate = 24'000;
constexpr double kTurn = 2 * std::numbers::pi;

void add_note(std::span<float> samples, double from_hertz, double to_hertz, double loudness) {
    double phase = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(samples.size());
        phase += kTurn * std::lerp(from_hertz, to_hertz, share) / kRate;
        samples[i] += static_cast<float>(std::sin(phase) * loudness * std::min(share * 20, 1.0) * (1 - share));
    }
}

/// Filtered noise that swells `swells` times. It is run through twice, so that the filter ends as it starts.
void add_rushing(std::span<float> samples, double hertz, double swells) {
    double once = 0;
    double twice = 0;
    for (std::size_t i = 0; i < 2 * samples.size(); ++i) {
        const std::size_t place = i % samples.size();
        const double turn = kTurn * static_cast<double>(place) / static_cast<double>(samples.size());
        const double swell = 0.6 + 0.25 * std::sin(turn * swells) + 0.15 * std::sin(turn * (2 * swells + 1) + 1);
        const double follow = kTurn * hertz * swell / kRate;
        once += (Random::at(1, place).unit() * 2 - 1 - once) * follow;
        twice += (once - twice) * follow;
        samples[place] = static_cast<float>(twice * swell * 0.6 / std::sqrt(follow));
    }
}

void add_birds(std::span<float> samples) {
    Random random(3);
    for (std::size_t start = 0; start + kRate < samples.size(); start += kRate / 2 + random.below(2 * kRate)) {
        const double hertz = 2200 + 2000 * random.unit();
        const double sweep = 0.7 + 0.7 * random.unit();
        const double loudness = 0.1 + 0.3 * random.unit();
        const std::size_t length = kRate / 20 + random.below(kRate / 16);
        for (std::size_t note = 0, notes = 2 + random.below(5); note < notes; ++note)
            add_note(samples.subspan(start + note * length * 4 / 3, length), hertz, hertz * sweep, loudness);
    }
}

}  // namespace

static double seconds_of(const Synth& synth) {
    const double usual = synth.kind == SynthKind::beep ? 0.15 : synth.kind == SynthKind::hum ? 1 : 16;
    return synth.duration.seconds > 0 ? synth.duration.seconds : usual;
}

std::size_t samples_in(const Synth& synth) {
    return std::max<std::size_t>(1, static_cast<std::size_t>(seconds_of(synth) * kRate));
}

Clip synthesize(const Synth& synth) {
    const double seconds = seconds_of(synth);
    Clip clip{kRate, 1, std::vector<float>(samples_in(synth))};
    const double step = kTurn * std::round(synth.frequency * seconds) / static_cast<double>(clip.samples.size());
    switch (synth.kind) {
        case SynthKind::beep: add_note(clip.samples, synth.frequency, synth.frequency, 0.6); break;
        case SynthKind::hum:
            std::generate(clip.samples.begin(), clip.samples.end(),
                          [step, i = 0]() mutable { return 0.5 * std::sin(step * i++); });
            break;
        case SynthKind::wind: add_rushing(clip.samples, 350, 2); break;
        case SynthKind::waves: add_rushing(clip.samples, 1100, 7); break;
        case SynthKind::birds: add_birds(clip.samples); break;
    }
    return clip;
}

}  // namespace helio
