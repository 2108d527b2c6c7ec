#pragma once

#include "decoder/model_files.h"

struct aiScene;

namespace helio {

/// Adds the scene's materials to the model, in order, as Blinn-Phong ones.
void read_assimp_materials(const aiScene& scene, const ModelFiles& files, Model& model);

}  // namespace helio
