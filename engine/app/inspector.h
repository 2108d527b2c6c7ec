#pragma once

#include "engine/world/world.h"

namespace helio {

/// Adds a list of the entities to the open ImGui window, and the fields of the chosen one, as their tables declare
/// them. Returns whether one was edited.
bool show_inspector(World& world, Entity& chosen, bool can_edit);

}  // namespace helio
