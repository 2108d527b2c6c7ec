#pragma once

#include <vector>

namespace helio {

/// Sound, with the channels of each moment side by side.
struct Clip {
    int rate = 48'000;
    int channels = 1;
    std::vector<float> samples;

    double seconds() const { return static_cast<double>(samples.size()) / channels / rate; }
};

}  // namespace helio
