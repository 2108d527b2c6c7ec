#pragma once

#include "engine/assets/geometry.h"

namespace helio {

/// Adds `coarser` levels, each with about half the triangles of the last, for as long as that works.
/// The geometry must have `parts`.
void add_coarser_levels(Geometry& geometry);

}  // namespace helio
