// The "field" workload: boulders of 20,480 triangles on a plain, in sunlight with shadows, and a camera that runs
// among them.
#pragma once

#include <map>

#include "harness.h"

namespace field {

using namespace peers;

constexpr float kHalfExtent = 150;
constexpr float kFovDegrees = 60, kNear = 0.5f, kFar = 600;
constexpr Vec3 kEye{0, 10, 150}, kTarget{0, 0, 110}, kVelocity{0, 0, -6};
constexpr Vec3 kLightDirection{-0.6f, -0.7f, -0.4f};
constexpr float kAmbient = 0.2f;
constexpr Vec3 kSky{0.6f, 0.75f, 0.9f}, kGrass{0.4f, 0.5f, 0.25f}, kStone{0.7f, 0.65f, 0.6f};  // sRGB
constexpr int kCascades = 3, kShadowSize = 2048;
constexpr float kShadowDistance = 150, kSplitBlend = 0.75f;

struct Boulder {
    Vec3 position;
    float yawDegrees, scale;
};

inline std::vector<Boulder> boulders(int count) {
    Random random(2024);
    std::vector<Boulder> all(count);
    for (Boulder& boulder : all) {
        const Vec3 place = random.vec3(2 * kHalfExtent);
        const float scale = 1 + 1.5f * random.unit();
        boulder = {{place.x - kHalfExtent, scale / 2, place.z - kHalfExtent}, 360 * random.unit(), scale};
    }
    return all;
}

inline Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vec3 operator*(Vec3 v, float factor) {
    return {v.x * factor, v.y * factor, v.z * factor};
}

inline float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vec3 unit(Vec3 v) {
    return v * (1 / std::sqrt(dot(v, v)));
}

// An icosahedron whose triangles are cut in four, five times over.
inline Mesh sphereMesh() {
    constexpr float t = 1.618034f;
    Mesh mesh;
    for (int axis = 0; axis < 3; ++axis) {
        for (int corner = 0; corner < 4; ++corner) {
            float p[3] = {};
            p[axis] = corner % 2 ? 1 : -1;
            p[(axis + 1) % 3] = corner / 2 ? -t : t;
            mesh.positions.push_back(unit({p[0], p[1], p[2]}));
        }
    }
    mesh.indices = {0, 11, 5, 0, 5, 1, 0, 1, 7, 0, 7, 10, 0, 10, 11, 1, 5, 9, 5, 11, 4,  11, 10, 2,  10, 7, 6, 7, 1, 8,
                    3, 9,  4, 3, 4, 2, 3, 2, 6, 3, 6, 8,  3, 8,  9,  4, 9, 5, 2, 4,  11, 6,  2,  10, 8,  6, 7, 9, 8, 1};
    for (int round = 0; round < 5; ++round) {
        std::map<std::pair<uint16_t, uint16_t>, uint16_t> middles;
        const auto middle = [&](uint16_t a, uint16_t b) {
            const auto [entry, isNew] = middles.emplace(std::minmax(a, b), mesh.positions.size());
            if (isNew) mesh.positions.push_back(unit(mesh.positions[a] + mesh.positions[b]));
            return entry->second;
        };
        std::vector<uint16_t> finer;
        for (size_t i = 0; i < mesh.indices.size(); i += 3) {
            const uint16_t a = mesh.indices[i], b = mesh.indices[i + 1], c = mesh.indices[i + 2];
            const uint16_t ab = middle(a, b), bc = middle(b, c), ca = middle(c, a);
            finer.insert(finer.end(), {a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca});
        }
        mesh.indices = finer;
    }
    return mesh;
}

// A sphere with waves of many lengths on it.
inline Mesh boulderMesh() {
    Mesh mesh = sphereMesh();
    for (Vec3& position : mesh.positions) {
        Random random(77);
        float radius = 1;
        for (int wave = 0; wave < 24; ++wave) {
            const float frequency = 2 * std::pow(1.12f, float(wave));
            const Vec3 direction = unit(random.vec3(2) + Vec3{-1, -1, -1});
            radius += 0.16f / frequency * std::sin(frequency * dot(position, direction) + 6 * random.unit());
        }
        position = position * radius;
    }
    mesh.normals.resize(mesh.positions.size());
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Vec3 back = mesh.positions[mesh.indices[i]] * -1;
        const Vec3 u = mesh.positions[mesh.indices[i + 1]] + back, v = mesh.positions[mesh.indices[i + 2]] + back;
        const Vec3 normal{u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
        for (size_t corner = i; corner < i + 3; ++corner)
            mesh.normals[mesh.indices[corner]] = mesh.normals[mesh.indices[corner]] + normal;
    }
    for (Vec3& normal : mesh.normals) normal = unit(normal);
    return mesh;
}

}  // namespace field
