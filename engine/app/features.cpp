#include "engine/app/features.h"

#include "engine/app/window_settings.h"
#include "engine/render/renderer.h"
#include "engine/world/simulation.h"

namespace helio {

Registry standard_registry() {
    Registry registry;
    add_world(registry);
    add_window_settings(registry);
    add_rendering(registry);
    return registry;
}

}  // namespace helio
