#include "engine/assets/rig.h"

#include <algorithm>

namespace helio {
namespace {

template <class T>
T value_at(const std::vector<Key<T>>& keys, float time) {
    const auto next =
        std::upper_bound(keys.begin(), keys.end(), time, [](float t, const Key<T>& key) { return t < key.time; });
    if (next == keys.begin()) return next->value;
    const Key<T>& last = *(next - 1);
    if (next == keys.end()) return last.value;
    const float share = (time - last.time) / (next->time - last.time);
    if constexpr (std::is_same_v<T, Quat>) {
        return glm::normalize(glm::slerp(last.value, next->value, share));
    } else {
        return glm::mix(last.value, next->value, share);
    }
}

Affine joint_matrix(const Rig& rig, std::span<const Vec4> pose, std::size_t joint) {
    const std::size_t first = rig.first_texel_of(joint);
    return {{pose[first], pose[first + 1], pose[first + 2]}};
}

Vec3 unit_or_zero(const Vec3& vector) {
    return vector == Vec3(0) ? vector : Vec3(glm::normalize(glm::dvec3(vector)));
}

std::span<const Geometry::Morph> morphs_of(const Geometry& geometry, std::size_t vertex) {
    if (geometry.morph_ranges.empty()) return {};
    return std::span(geometry.morphs).subspan(geometry.morph_ranges[vertex].x, geometry.morph_ranges[vertex].y);
}

}  // namespace

void Rig::evaluate(const Clip* clip, float time, std::span<Vec4> pose) const {
    std::vector<Affine> matrices;
    matrices.reserve(nodes.size());
    for (const Node& node : nodes) matrices.push_back(node.rest);
    for (std::size_t i = 0; i < rest_weights.size(); ++i) pose[i] = Vec4(rest_weights[i]);
    if (clip != nullptr) {
        for (const MorphTrack& track : clip->morphs) pose[track.morph] = Vec4(value_at(track.weights, time));
        for (const NodeTrack& track : clip->nodes) {
            matrices[track.node] = Affine::from(value_at(track.positions, time), value_at(track.rotations, time),
                                                value_at(track.scales, time));
        }
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].parent >= 0) matrices[i] = matrices[static_cast<std::size_t>(nodes[i].parent)] * matrices[i];
    }
    for (std::size_t i = 0; i < joints.size(); ++i) {
        const Affine matrix = matrices[joints[i].node] * joints[i].from_mesh;
        std::copy(matrix.rows.begin(), matrix.rows.end(), &pose[first_texel_of(i)]);
    }
}

Geometry at_rest(const Geometry& geometry, const Rig& rig) {
    std::vector<Vec4> pose(rig.pose_texels());
    rig.evaluate(nullptr, 0, pose);
    Geometry result = geometry;
    for (std::size_t i = 0; i < geometry.positions.size(); ++i) {
        for (const Geometry::Morph& morph : morphs_of(geometry, i)) {
            const float weight = pose[static_cast<std::size_t>(morph.weight)].x;
            result.positions[i] += morph.position * weight;
            result.normals[i] += Vec3(morph.normal) * weight;
        }
        Affine blend{{Vec4(0), Vec4(0), Vec4(0)}};
        for (int k = 0; k < 4; ++k) {
            const Affine matrix = joint_matrix(rig, pose, geometry.joints[i][k]);
            for (std::size_t row = 0; row < 3; ++row) blend.rows[row] += matrix.rows[row] * geometry.weights[i][k];
        }
        const Mat3 rows(blend.rows[0], blend.rows[1], blend.rows[2]);
        const Mat3 cofactors(glm::cross(rows[1], rows[2]), glm::cross(rows[2], rows[0]), glm::cross(rows[0], rows[1]));
        const float side = blend.mirrors() ? -1 : 1;
        result.positions[i] = blend.transform_point(result.positions[i]);
        result.normals[i] = unit_or_zero(result.normals[i] * cofactors * side);
        if (!result.tangents.empty())
            result.tangents[i] = Vec4(unit_or_zero(Vec3(result.tangents[i]) * rows), result.tangents[i].w * side);
    }
    result.joints = {};
    result.weights = {};
    result.morph_ranges = {};
    result.morphs = {};
    return result;
}

Sphere bounds_in_motion(const Geometry& geometry, const Rig& rig) {
    constexpr int kSamples = 120;
    constexpr float kMargin = 1.1f;  // for what happens between the samples

    // A vertex lies between the places that its joints take it to, so their boxes together hold it.
    std::vector<Box> reach(rig.joints.size());
    for (std::size_t i = 0; i < geometry.positions.size(); ++i) {
        Sphere vertex{geometry.positions[i]};
        for (const Geometry::Morph& morph : morphs_of(geometry, i)) vertex.radius += glm::length(morph.position);
        for (int k = 0; k < 4; ++k) {
            if (geometry.weights[i][k] > 0) reach[geometry.joints[i][k]].add(vertex);
        }
    }
    Box all;
    std::vector<Vec4> pose(rig.pose_texels());
    const auto add_pose = [&](const Rig::Clip* clip, float time) {
        rig.evaluate(clip, time, pose);
        for (std::size_t joint = 0; joint < reach.size(); ++joint) {
            const Affine matrix = joint_matrix(rig, pose, joint);
            const Sphere sphere = reach[joint].sphere();
            if (!reach[joint].empty())
                all.add({matrix.transform_point(sphere.center), sphere.radius * matrix.stretch()});
        }
    };
    add_pose(nullptr, 0);
    for (const Rig::Clip& clip : rig.clips) {
        for (int i = 0; i <= kSamples; ++i) add_pose(&clip, clip.duration * static_cast<float>(i) / kSamples);
    }
    return {all.sphere().center, all.sphere().radius * kMargin};
}

}  // namespace helio
