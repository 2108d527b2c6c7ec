#pragma once

#include "decoder/gltf_document.h"

namespace helio {

/// Reads the materials from the document itself, since Assimp drops some of their values. It leaves each with only
/// its index as a name, and adds glTF's default material to the model as the last.
void take_gltf_materials(GltfDocument& document, const ModelFiles& files, Model& model);

}  // namespace helio
