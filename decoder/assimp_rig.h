#pragma once

#include <assimp/scene.h>

#include <map>

#include "engine/assets/rig.h"

namespace helio {

inline Vec3 to_vec3(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

/// Turns Assimp's nodes, bones and animations into a Rig.
class RigBuilder {
public:
    /// A mesh where a node shows it.
    struct Placement {
        std::uint32_t node;
        const aiMesh* mesh;
        std::uint32_t first_morph;
    };

    /// `upright` goes above the scene's root.
    RigBuilder(const aiScene& scene, const Affine& upright);

    const std::vector<Placement>& placements() const { return placements_; }

    /// Fills in `joints` and `weights` of a geometry that still has the mesh's vertices.
    /// Returns whether the rest pose mirrors it.
    bool bind(const Placement& placement, Geometry& geometry);

    Rig finish();

private:
    void add_node(const aiNode& node, int parent);
    std::uint32_t add_joint(std::uint32_t node, const Affine& from_mesh);
    void add_morph_tracks(const aiMeshMorphAnim& channel, double rate, Rig::Clip& clip) const;
    Rig::Clip read_clip(const aiAnimation& animation) const;

    const aiScene& scene_;
    Rig rig_;
    std::vector<Affine> rest_in_model_;
    std::map<std::string, std::uint32_t> node_named_;
    std::multimap<std::uint32_t, std::uint32_t> joints_of_node_;
    std::vector<Placement> placements_;
};

}  // namespace helio
