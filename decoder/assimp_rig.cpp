#include "decoder/assimp_rig.h"

#include <algorithm>

namespace helio {
namespace {

Affine to_affine(const aiMatrix4x4& m) {
    return {{Vec4(m.a1, m.a2, m.a3, m.a4), Vec4(m.b1, m.b2, m.b3, m.b4), Vec4(m.c1, m.c2, m.c3, m.c4)}};
}

Vec3 convert(const aiVector3D& v) {
    return to_vec3(v);
}
Quat convert(const aiQuaternion& q) {
    return glm::normalize(Quat(q.w, q.x, q.y, q.z));
}

template <class AssimpKey, class Value>
auto to_keys(const AssimpKey* keys, unsigned count, const Value& rest, double rate) {
    std::vector<Key<decltype(convert(rest))>> made;
    for (const AssimpKey& key : std::span(keys, count))
        made.push_back({static_cast<float>(key.mTime / rate), convert(key.mValue)});
    if (made.empty()) made.push_back({0, convert(rest)});
    std::stable_sort(made.begin(), made.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    return made;
}

/// Keeps the four largest.
void add_weight(glm::uvec4& joints, Vec4& weights, std::uint32_t joint, float weight) {
    const auto least = static_cast<int>(std::min_element(&weights.x, &weights.x + 4) - &weights.x);
    if (!(weight > weights[least])) return;
    joints[least] = joint;
    weights[least] = weight;
}

}  // namespace

RigBuilder::RigBuilder(const aiScene& scene, const Affine& upright)
    : scene_(scene), rig_{{{-1, upright}}}, rest_in_model_{upright} {
    add_node(*scene.mRootNode, 0);
}

void RigBuilder::add_node(const aiNode& node, int parent) {
    const auto index = static_cast<std::uint32_t>(rig_.nodes.size());
    rig_.nodes.push_back({parent, to_affine(node.mTransformation)});
    rest_in_model_.push_back(rest_in_model_[static_cast<std::size_t>(parent)] * rig_.nodes.back().rest);
    node_named_.try_emplace(node.mName.C_Str(), index);
    for (const unsigned mesh_index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh* mesh = scene_.mMeshes[mesh_index];
        placements_.push_back({index, mesh, static_cast<std::uint32_t>(rig_.rest_weights.size())});
        for (const aiAnimMesh* morph : std::span(mesh->mAnimMeshes, mesh->mNumAnimMeshes))
            rig_.rest_weights.push_back(morph->mWeight);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add_node(*child, static_cast<int>(index));
}

std::uint32_t RigBuilder::add_joint(std::uint32_t node, const Affine& from_mesh) {
    for (auto [known, end] = joints_of_node_.equal_range(node); known != end; ++known) {
        if (rig_.joints[known->second].from_mesh.rows == from_mesh.rows) return known->second;
    }
    rig_.joints.push_back({node, from_mesh});
    return joints_of_node_.emplace(node, rig_.joints.size() - 1)->second;
}

bool RigBuilder::bind(const Placement& placement, Geometry& geometry) {
    const std::uint32_t own = add_joint(placement.node, {});
    geometry.joints.assign(geometry.positions.size(), glm::uvec4(own));
    geometry.weights.assign(geometry.positions.size(), Vec4(0));
    for (const aiBone* bone : std::span(placement.mesh->mBones, placement.mesh->mNumBones)) {
        const auto node = node_named_.find(bone->mName.C_Str());
        if (node == node_named_.end()) continue;
        const std::uint32_t joint = add_joint(node->second, to_affine(bone->mOffsetMatrix));
        for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
            add_weight(geometry.joints.at(pull.mVertexId), geometry.weights[pull.mVertexId], joint, pull.mWeight);
        }
    }
    for (Vec4& weights : geometry.weights)
        weights = weights.x > 0 ? weights / glm::dot(weights, Vec4(1)) : Vec4(1, 0, 0, 0);
    const Rig::Joint& first = rig_.joints[geometry.joints.at(0).x];
    return (rest_in_model_[first.node] * first.from_mesh).mirrors();
}

void RigBuilder::add_morph_tracks(const aiMeshMorphAnim& channel, double rate, Rig::Clip& clip) const {
    // glTF names the node. FBX names the node or its mesh, and adds "*0".
    const std::string full_name = channel.mName.C_Str();
    const std::string name = full_name.substr(0, full_name.rfind('*'));
    const auto node = node_named_.find(name);
    for (const Placement& placement : placements_) {
        if (node != node_named_.end() ? node->second != placement.node : name != placement.mesh->mName.C_Str())
            continue;
        std::map<unsigned, std::vector<Key<float>>> by_morph;
        for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys)) {
            for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
                by_morph[key.mValues[i]].push_back(
                    {static_cast<float>(key.mTime / rate), static_cast<float>(key.mWeights[i])});
            }
        }
        for (auto& [morph, keys] : by_morph) {
            if (morph < placement.mesh->mNumAnimMeshes)
                clip.morphs.push_back({placement.first_morph + morph, std::move(keys)});
        }
    }
}

Rig::Clip RigBuilder::read_clip(const aiAnimation& animation) const {
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
    Rig::Clip clip{animation.mName.C_Str(), static_cast<float>(std::max(animation.mDuration, 0.0) / rate)};
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        const auto node = node_named_.find(channel->mNodeName.C_Str());
        if (node == node_named_.end()) continue;
        aiVector3D scale;
        aiQuaternion rotation;
        aiVector3D position;
        scene_.mRootNode->FindNode(channel->mNodeName)->mTransformation.Decompose(scale, rotation, position);
        clip.nodes.push_back({node->second, to_keys(channel->mPositionKeys, channel->mNumPositionKeys, position, rate),
                              to_keys(channel->mRotationKeys, channel->mNumRotationKeys, rotation, rate),
                              to_keys(channel->mScalingKeys, channel->mNumScalingKeys, scale, rate)});
    }
    for (const aiMeshMorphAnim* channel : std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels))
        add_morph_tracks(*channel, rate, clip);
    return clip;
}

Rig RigBuilder::finish() {
    for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
        Rig::Clip clip = read_clip(*animation);
        if (clip.name.empty()) clip.name = std::to_string(rig_.clips.size());
        if (!clip.nodes.empty() || !clip.morphs.empty()) rig_.clips.push_back(std::move(clip));
    }
    return std::move(rig_);
}

}  // namespace helio
