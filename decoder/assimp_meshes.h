#pragma once

#include "decoder/assimp_rig.h"
#include "engine/assets/model.h"

namespace helio {

/// How a format's meshes are to be read.
struct MeshRules {
    std::vector<std::uint32_t> slots;  ///< The model's material for each of Assimp's.
    float crease = 0;                  ///< For meshes without normals.
    bool srgb_colors = false;
    bool trusts_normals = true;
};

/// Joins every mesh of every node into the model's one geometry. The model must have its materials.
void read_assimp_meshes(RigBuilder& rig, const MeshRules& rules, Model& model);

}  // namespace helio
