#pragma once

#include <optional>

#include "engine/assets/image.h"

namespace helio {

struct Hills {
    std::optional<std::int64_t> seed;
    int samples = 513;
    float hills = 3;
    int octaves = 6;
    float basin = 0;
};

/// The lowest height is 0 and the highest 1.
Raster<float> draw_hills(const Hills& hills);

}  // namespace helio
