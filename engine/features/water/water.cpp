#include "engine/features/water/water.h"

#include "engine/features/water/water_feature.h"

namespace helio {

static Type describe(Tag<WaveMap>) {
    return type_of<FileName>();  // its first member
}

static Type describe(Tag<Water>) {
    return record<Water>(
        "water", field("size", &Water::size, "Along X and Z.").above(0),
        field("color", &Water::color, "What it looks like where it is deep."),
        field("clarity", &Water::clarity, "How many metres of it hide most of the ground.").above(0),
        field("waves", &Water::waves, "How steep they are. 0 is a mirror.").between(0, 4),
        field("wave_size", &Water::wave_size, "The metres after which their pattern repeats.").above(0),
        field("wave_speed", &Water::wave_speed, "Metres a second."),
        field("normal_map", &Water::normal_map, "A pattern of waves of your own, which tiles."),
        field("reflects", &Water::reflects, "A reflection draws the scene once more, at half the size."));
}

void add_water(Registry& registry) {
    registry.add_component<Water>("water", "A level sheet of water, centred on the entity.");
    add_render_feature<WaterFeature>(registry);
}

}  // namespace helio
