#pragma once

#include "engine/platform/window.h"

namespace helio {

class Registry;

/// The section `window`, which is the resource WindowOptions.
void add_window_settings(Registry& registry);

}  // namespace helio
