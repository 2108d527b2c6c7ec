#pragma once

#include "engine/render/material.h"
#include "engine/world/registry.h"

namespace helio {

Type describe(Tag<Material>);

/// The name of a material, or one written in place.
Type describe(Tag<MaterialRef>);

/// The section `materials` and the component `material`.
void add_materials(Registry& registry);

}  // namespace helio
