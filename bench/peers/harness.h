// What the peers share: options, a random generator, the frame loop and the result line.
#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

namespace peers {

constexpr int kWidth = 1280, kHeight = 720;
constexpr float kStep = 1.0f / 60;  // seconds per frame

struct Vec3 {
    float x, y, z;
    template <class T>
    T as() const {
        return T(x, y, z);
    }
};

class Random {  // Park-Miller, so that a script can produce the same sequence
public:
    explicit Random(uint64_t seed) : state_(seed) {}
    int below(int n) { return int(next() % n); }
    float unit() { return float(next() / 2147483647.0); }
    Vec3 vec3(float scale) { return {unit() * scale, unit() * scale, unit() * scale}; }

private:
    uint64_t next() { return state_ = state_ * 48271 % 2147483647; }
    uint64_t state_;
};

struct Mesh {  // of counter-clockwise triangles
    std::vector<Vec3> positions, normals;
    std::vector<uint16_t> indices;
};

struct Options {
    int count = 50000, frames = 60, warmup = 10;
    std::string mode, screenshot;

    // The first of `modes` is the default.
    Options(int argc, char** argv, const std::vector<std::string>& modes) : mode(modes[0]) {
        bool ok = argc % 2 == 1;
        for (int i = 1; ok && i < argc; i += 2) {
            const std::string flag = argv[i];
            if (flag == "--count")
                count = std::atoi(argv[i + 1]);
            else if (flag == "--frames")
                frames = std::atoi(argv[i + 1]);
            else if (flag == "--warmup")
                warmup = std::atoi(argv[i + 1]);
            else if (flag == "--mode")
                mode = argv[i + 1];
            else if (flag == "--screenshot")
                screenshot = argv[i + 1];
            else
                ok = false;
        }
        if (ok && count > 0 && frames > 0 && warmup >= 0 && std::count(modes.begin(), modes.end(), mode)) return;
        std::string names;
        for (auto& name : modes) names += (names.empty() ? "" : "|") + name;
        std::fprintf(stderr, "usage: %s [--mode %s] [--count N] [--frames N] [--warmup N] [--screenshot FILE.png]\n",
                     argv[0], names.c_str());
        std::exit(2);
    }
};

inline double nowMs() {
    using namespace std::chrono;
    return duration<double, std::milli>(steady_clock::now().time_since_epoch()).count();
}

inline double percentile(std::vector<double> samples, double fraction) {  // nearest rank
    std::sort(samples.begin(), samples.end());
    return samples[size_t(std::ceil(fraction * samples.size())) - 1];
}

inline double mean(const std::vector<double>& samples) {
    return std::accumulate(samples.begin(), samples.end(), 0.0) / double(samples.size());
}

// Calls `update(frame)` before each frame, and prints the result line. A peer provides:
//   double render(): submits one frame and awaits the one before, returns nowMs() as of the start of draw submission,
//   void screenshot(const std::string& file).
template <class Peer, class Update>
void measure(const std::string& name, const Options& options, Peer& peer, const Update& update) {
    std::vector<double> frameMs, updateMs;
    for (int frame = 1; frame <= options.warmup + options.frames; ++frame) {
        const double start = nowMs();
        update(frame);
        const double submission = peer.render();
        if (frame <= options.warmup) continue;
        frameMs.push_back(nowMs() - start);
        updateMs.push_back(submission - start);
    }

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    if (!options.screenshot.empty()) peer.screenshot(options.screenshot);
    std::printf(
        "peer=%s-%s count=%d frame_ms_median=%.2f frame_ms_mean=%.2f frame_ms_p99=%.2f update_ms_median=%.2f "
        "update_ms_mean=%.2f peak_rss_mb=%.0f\n",
        name.c_str(), options.mode.c_str(), options.count, percentile(frameMs, 0.5), mean(frameMs),
        percentile(frameMs, 0.99), percentile(updateMs, 0.5), mean(updateMs), usage.ru_maxrss / 1024.0);
    std::fflush(stdout);
}

}  // namespace peers
