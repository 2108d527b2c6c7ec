#pragma once

#include "engine/render/culling.h"

namespace helio {

/// Gives each visible row whose mesh has sides the level of the one that the eye is on. A box that was traced also
/// loses its hidden faces.
void choose_sides(const Meshes& meshes, const Looks& looks, const View& view, VisibleRows& visible);

}  // namespace helio
