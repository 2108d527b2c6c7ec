#pragma once

#include "engine/render/model.h"

namespace helio {

Type describe(Tag<ModelRef>);

/// A model file's shape in its rest pose, without its materials. It has nothing to draw until the scene is loaded.
MeshRef read_mesh_file(Reader& reader, const FileName& file);

}  // namespace helio
