#pragma once

#include "engine/render/material.h"
#include "engine/world/registry.h"

namespace helio {

/// Reads a change to the section `materials`, which every user of a material sees.
Change read_named_material_change(Reader& reader, const Node& section);

/// Reads a change to some keys of an entity's material, which was like `example`. Nothing if the node is not a map.
EntityChange read_own_material_change(Reader& reader, const Node& node, const std::byte* example);

/// The entity's material, after giving it a copy of its own if it has none yet. A structural change.
Material& own_material(World& world, Entity entity);

}  // namespace helio
