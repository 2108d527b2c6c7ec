#pragma once

#include <span>
#include <string>

#include "engine/assets/geometry.h"

namespace helio {

template <class T>
struct Key {
    float time = 0;
    T value{};
};

/// What moves a model. Skins, morphs and moving nodes are all one thing here: a part that merely hangs on a node
/// has that node as its only joint.
struct Rig {
    struct Node {
        int parent = -1;  ///< It comes earlier.
        Affine rest;
    };

    struct Joint {
        std::uint32_t node = 0;
        Affine from_mesh;
    };

    /// Each list has at least one key, in order of time.
    struct NodeTrack {
        std::uint32_t node = 0;
        std::vector<Key<Vec3>> positions;
        std::vector<Key<Quat>> rotations;
        std::vector<Key<Vec3>> scales;
    };

    struct MorphTrack {
        std::uint32_t morph = 0;
        std::vector<Key<float>> weights;
    };

    struct Clip {
        std::string name;
        float duration = 0;
        std::vector<NodeTrack> nodes;
        std::vector<MorphTrack> morphs;
    };

    std::vector<Node> nodes;
    std::vector<Joint> joints;
    std::vector<float> rest_weights;  ///< Of the morphs.
    std::vector<Clip> clips;

    /// A pose is a texel for each morph's weight, and then three for each joint's matrix.
    std::size_t pose_texels() const { return rest_weights.size() + 3 * joints.size(); }
    std::size_t first_texel_of(std::size_t joint) const { return rest_weights.size() + 3 * joint; }

    /// The rest pose if `clip` is null. It only writes to `pose`.
    void evaluate(const Clip* clip, float time, std::span<Vec4> pose) const;
};

/// The geometry in the rest pose, as the vertex shader would place it, without its joints and morphs.
Geometry at_rest(const Geometry& geometry, const Rig& rig);

/// Holds the geometry throughout every clip.
Sphere bounds_in_motion(const Geometry& geometry, const Rig& rig);

}  // namespace helio
