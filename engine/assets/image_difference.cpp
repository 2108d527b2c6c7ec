#include "engine/assets/image_difference.h"

#include <algorithm>

#include "engine/core/error.h"

namespace helio {

ImageDifference image_difference(const Image& a, const Image& b) {
    HELIO_ASSERT(a.size == b.size);
    ImageDifference total;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        if (a.pixels[i].a < 255 || b.pixels[i].a < 255) continue;
        const glm::ivec4 gap = glm::abs(glm::ivec4(a.pixels[i]) - glm::ivec4(b.pixels[i]));
        total.mean += (gap.r + gap.g + gap.b) / 3.0;
        total.changed += std::max({gap.r, gap.g, gap.b}) > ImageDifference::kChangedLevels ? 1 : 0;
        ++total.compared;
    }
    const auto count = static_cast<double>(std::max<std::size_t>(total.compared, 1));
    return {total.mean / count, total.changed / count, total.compared};
}

}  // namespace helio
