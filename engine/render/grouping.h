#pragma once

#include "engine/render/culling.h"

namespace helio {

/// Puts a chunk's visible rows into runs: by key, and then into bands of depth.
void group_rows(const Meshes& meshes, std::span<const LookId> looks, VisibleRows& visible);

}  // namespace helio
