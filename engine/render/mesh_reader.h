#pragma once

#include "engine/render/mesh.h"
#include "engine/world/registry.h"

namespace helio {

/// The name of a mesh, or one written in place.
Type describe(Tag<MeshRef>);

/// The section `meshes` and the component `mesh`.
void add_meshes(Registry& registry);

}  // namespace helio
