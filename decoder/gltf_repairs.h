#pragma once

#include "decoder/gltf_document.h"

namespace helio {

/// Rewrites what Assimp would silently misread into plain glTF that means the same: quantised attributes, GPU
/// instancing, step and spline keys, and nodes that share a name. Notes the extensions that are drawn without, and
/// throws for one that the file requires.
void repair_for_assimp(GltfDocument& document, Model& model);

}  // namespace helio
