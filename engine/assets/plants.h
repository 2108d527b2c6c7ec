#pragma once

#include "engine/assets/model.h"

namespace helio {

enum class PlantKind { conifer, broadleaf, birch, bush, grass, rock };

struct Plant {
    PlantKind kind = PlantKind::conifer;
    int seed = 1;
};

/// It stands on the origin, and comes with its levels of detail. Its materials are `bark` and `leaves`, or `stone`.
Model grow_plant(const Plant& plant);

}  // namespace helio
