// The "cubes" workload.
#pragma once

#include "harness.h"

namespace cubes {

using namespace peers;

constexpr int kMaterials = 10000;
constexpr int kChurnPeriod = 6, kChurnCount = 1000;
constexpr float kExtent = 300, kHalfEdge = 1;
constexpr float kFovDegrees = 45, kNear = 1, kFar = 2000;
constexpr float kAmbient = 0.2f, kSpecular = 0.5f, kShininess = 32;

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

// Beside what `measure` needs, a peer provides:
//   void create(int slot, const Cube&), void destroy(int slot), void rotate(int slot, float radians).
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

    measure(name, options, peer, [&](int frame) {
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
    });
}

}  // namespace cubes
