#include "engine/app/features.h"

#include "engine/app/window_settings.h"
#include "engine/features/fog/fog.h"
#include "engine/features/physics/collider.h"
#include "engine/features/scripting/script.h"
#include "engine/features/shadows/shadows.h"
#include "engine/features/sky/skybox.h"
#include "engine/features/sound/sound.h"
#include "engine/features/sprites/sprite.h"
#include "engine/features/terrain/terrain.h"
#include "engine/features/water/water.h"
#include "engine/render/renderer.h"
#include "engine/world/simulation.h"

namespace helio {

/// Only the player measures, but any program must be able to play a scene that says how to.
static void pass_over_bench(Registry& registry) {
    static const Type anything{.name = "value", .json = "{}"};
    registry.add_section({"bench", "For `player bench`.", &anything, [](Reader&, const Node&) {}, nullptr, false});
}

Registry standard_registry() {
    Registry registry;
    add_world(registry);
    add_window_settings(registry);
    add_sky(registry);
    add_rendering(registry);
    add_fog(registry);
    add_terrain(registry);
    add_shadows(registry);
    add_water(registry);
    add_sounds(registry);
    add_scripting(registry);
    add_physics(registry);
    add_sprites(registry);
    pass_over_bench(registry);
    return registry;
}

}  // namespace helio
