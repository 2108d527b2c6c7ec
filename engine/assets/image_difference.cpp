#include "engine/assets/image_difference.h"

#include <algorithm>
#include <glm/gtx/component_wise.hpp>

#include "engine/core/error.h"

namespace helio {

static bool is_compared(Rgba8 a, Rgba8 b) {
    return a.a == 255 && b.a == 255;
}

static glm::ivec3 gap_between(Rgba8 a, Rgba8 b) {
    return glm::abs(glm::ivec3(a) - glm::ivec3(b));
}

Image draw_difference(const Image& a, const Image& b) {
    HELIO_ASSERT(a.size == b.size);
    Image drawn(b.size);
    std::transform(a.pixels.begin(), a.pixels.end(), b.pixels.begin(), drawn.pixels.begin(),
                   [](Rgba8 ours, Rgba8 theirs) {
                       const int gap = is_compared(ours, theirs) ? glm::compMax(gap_between(ours, theirs)) : 0;
                       if (gap > ImageDifference::kChangedLevels) return Rgba8(255, 0, 0, 255);
                       const int gray = glm::compAdd(glm::ivec3(theirs)) / 12;
                       const int yellow = gray + gap * 160 / ImageDifference::kChangedLevels;
                       return Rgba8(yellow, yellow, gray, 255);
                   });
    return drawn;
}

ImageDifference image_difference(const Image& a, const Image& b) {
    HELIO_ASSERT(a.size == b.size);
    ImageDifference total;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        if (!is_compared(a.pixels[i], b.pixels[i])) continue;
        const glm::ivec3 gap = gap_between(a.pixels[i], b.pixels[i]);
        total.mean += (gap.r + gap.g + gap.b) / 3.0;
        total.changed += glm::compMax(gap) > ImageDifference::kChangedLevels ? 1 : 0;
        ++total.compared;
    }
    const auto count = static_cast<double>(std::max<std::size_t>(total.compared, 1));
    return {total.mean / count, total.changed / count, total.compared};
}

}  // namespace helio
