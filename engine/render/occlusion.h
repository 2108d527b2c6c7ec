#pragma once

// Exact occlusion culling on the worker threads. The picture is cut into strips. In each, objects are taken from near
// to far: the rays of its pixels are traced against a box around the object, which tells whether it can show, and
// against a box inside it, which hides what follows. No frame depends on the one before, and nothing waits for the
// device.

#include "engine/render/culling.h"

namespace helio {

/// Lists a chunk's rows in the frustum as candidates, with the pixels that they may touch.
void add_candidates(const View& view, bool multisampled, const SphereColumns& spheres, VisibleRows& visible);

/// Gives the candidates their `faces`.
void mark_shown(World& world, const View& view, bool multisampled, VisibleSet& visible);

}  // namespace helio
