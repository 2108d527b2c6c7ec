#pragma once

#include "engine/render/material.h"
#include "engine/world/registry.h"

namespace helio {

Type describe(Tag<Material>);

/// The name of a material, or one written in place.
Type describe(Tag<MaterialRef>);

/// The variants of a name under `materials`. Nothing, and an error, if there is no such name.
std::optional<MaterialRange> find_named_material(Reader& reader, const std::string& name, const Location& where);

/// The section `materials` and the component `material`.
void add_materials(Registry& registry);

}  // namespace helio
