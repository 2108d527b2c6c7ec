// The "cubes" workload: its numbers, random generator, frame loop and result line.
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

namespace cubes {

constexpr int kWidth = 1280, kHeight = 720;
constexpr int kMaterials = 10000;
constexpr int kChurnPeriod = 6, kChurnCount = 1000;
constexpr float kExtent = 300, kHalfEdge = 1;
constexpr float kStep = 1.0f / 60;  // seconds per frame; cubes turn at 1 rad/s
constexpr float kFovDegrees = 45, kNear = 1, kFar = 2000;
constexpr float kAmbient = 0.2f, kSpecular = 0.5f, kShininess = 32;

struct Vec3 {
    float x, y, z;
    template <class T>
    T as() const {
        return T(x, y, z);
    }
};
constexpr Vec3 kEye{150, 150, -400}, kTarget{150, 150, 150};
constexpr Vec3 kLightDirection{0.3f, -0.5f, 0.8f};
constexpr Vec3 kClearColour{0.05f, 0.05f, 0.08f};

// GLSL for the peers that take hand-written shaders. All vectors are in world space.
inline std::string blinnPhongGlsl() {
    auto vec3 = [](Vec3 v) {
        return "vec3(" + std::to_string(v.x) + "," + std::to_string(v.y) + "," + std::to_string(v.z) + ")";
    };
    return "const vec3 kEye = " + vec3(kEye) + ", kLight = " + vec3(kLightDirection) + ";\n" +
           "const vec3 kTerms = " + vec3({kAmbient, kSpecular, kShininess}) + ";" + R"(
vec3 blinnPhong(vec3 colour, vec3 position, vec3 normal) {
    vec3 n = normalize(normal), l = -normalize(kLight);
    vec3 h = normalize(l + normalize(kEye - position));
    float diffuse = max(dot(n, l), 0.0);
    float specular = diffuse > 0.0 ? pow(max(dot(n, h), 0.0), kTerms.z) : 0.0;
    return colour * (kTerms.x + diffuse) + kTerms.y * specular;
}
)";
}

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

inline std::vector<Vec3> materialColours() {
    Random random(54321);
    std::vector<Vec3> colours(kMaterials);
    for (Vec3& colour : colours) colour = random.vec3(1);
    return colours;
}

struct Cube {
    Vec3 position;
    float phase;
    int material;
};

struct Mesh {  // 24 vertices, 12 counter-clockwise triangles
    std::vector<Vec3> positions, normals;
    std::vector<uint16_t> indices;
};

inline Mesh cubeMesh() {
    const float corners[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    Mesh mesh;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const float side = face % 2 ? -1 : 1;
        for (auto& corner : corners) {
            float p[3], n[3] = {};
            n[axis] = side;
            p[axis] = side * kHalfEdge;
            p[(axis + 1) % 3] = corner[0] * side * kHalfEdge;
            p[(axis + 2) % 3] = corner[1] * kHalfEdge;
            mesh.positions.push_back({p[0], p[1], p[2]});
            mesh.normals.push_back({n[0], n[1], n[2]});
        }
        for (int i : {0, 1, 2, 0, 2, 3}) mesh.indices.push_back(face * 4 + i);
    }
    return mesh;
}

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

// Runs the workload and prints the result line. A peer provides:
//   void create(int slot, const Cube&), void destroy(int slot), void rotate(int slot, float radians),
//   double render(): submits one frame and awaits the one before, returns nowMs() as of the start of draw submission,
//   void screenshot(const std::string& file).
template <class Peer>
void run(const std::string& name, const Options& options, Peer& peer) {
    Random random(12345);
    std::vector<float> phases(options.count);
    auto create = [&](int slot) {
        const Cube cube{random.vec3(kExtent), random.unit() * 6.2831853f, random.below(kMaterials)};
        phases[slot] = cube.phase;
        peer.create(slot, cube);
    };
    std::vector<int> slots(options.count);
    for (int slot = 0; slot < options.count; ++slot) create(slots[slot] = slot);

    std::vector<double> frameMs, updateMs;
    for (int frame = 1; frame <= options.warmup + options.frames; ++frame) {
        const double start = nowMs();
        if (frame % kChurnPeriod == 0) {
            const int churn = std::min(kChurnCount, options.count);
            // Each cube is replaced at once, which lets an engine reuse its storage without compacting.
            for (int i = 0; i < churn; ++i) {
                std::swap(slots[i], slots[i + random.below(options.count - i)]);  // picks distinct cubes
                peer.destroy(slots[i]);
                create(slots[i]);
            }
        }
        for (int slot = 0; slot < options.count; ++slot) peer.rotate(slot, phases[slot] + frame * kStep);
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

}  // namespace cubes
