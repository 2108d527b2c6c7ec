#include "engine/features/terrain/hills.h"

#include <algorithm>

#include "engine/core/noise.h"

namespace helio {

Raster<float> draw_hills(const Hills& hills) {
    const auto seed = static_cast<std::uint64_t>(hills.seed.value_or(0));
    Raster<float> grid = draw_raster<float>({hills.samples, hills.samples}, [&](const Vec2& place) {
        const float outward = glm::smoothstep(0.0f, 0.6f, glm::distance(place, Vec2(0.5f)));
        // The floor of a basin is calmer than its rim.
        const float roughness = hills.basin > 0 ? glm::mix(0.35f, 1.0f, outward) : 1;
        return fractal_noise(place * hills.hills + 0.37f, hills.octaves, seed) * roughness + hills.basin * outward;
    });
    const auto [lowest, highest] = std::minmax_element(grid.pixels.begin(), grid.pixels.end());
    const float floor = *lowest;
    const float span = std::max(*highest - floor, 1e-9f);
    for (float& height : grid.pixels) height = (height - floor) / span;
    return grid;
}

}  // namespace helio
