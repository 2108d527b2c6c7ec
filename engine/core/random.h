#pragma once

#include <cstdint>

namespace helio {

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard distributions differ between libraries; this does not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// The generator for item `index` of a stream. Items can be drawn in any order, on any thread.
    static Random at(std::uint64_t stream, std::uint64_t index) { return Random(scramble(stream + index * kStep)); }

    std::uint64_t next() { return scramble(state_ += kStep); }

    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    float between(float low, float high) {
        const auto share = static_cast<float>(unit());
        return low * (1 - share) + high * share;
    }

    /// Uniform in [0, count).
    std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(unit() * count); }

private:
    static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

    static std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t state_;
};

}  // namespace helio
