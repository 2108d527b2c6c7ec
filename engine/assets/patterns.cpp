#include "engine/assets/patterns.h"

#include "engine/core/noise.h"

namespace helio {

/// How much of the second colour there is at a point, which is measured in cells.
static float second_share(const Pattern& pattern, const Vec2& point) {
    const glm::ivec2 cell(point);
    const float pixel = static_cast<float>(pattern.cells) / static_cast<float>(pattern.pixels);
    switch (pattern.kind) {
        case PatternKind::checker: return static_cast<float>((cell.x + cell.y) % 2);
        case PatternKind::stripes: return static_cast<float>(cell.x % 2);
        case PatternKind::dots: return glm::smoothstep(-pixel, pixel, glm::length(glm::fract(point) - 0.5f) - 0.3f);
        case PatternKind::bricks: {
            const Vec2 inside = glm::abs(
                glm::fract(Vec2(point.x + static_cast<float>(static_cast<int>(point.y * 2) % 2) / 2, point.y * 2)) -
                0.5f);
            const float mortar = glm::smoothstep(-pixel, pixel, std::max(inside.x - 0.47f, (inside.y - 0.44f) / 2));
            return std::max(mortar, 0.15f + 0.2f * fractal_noise(point * 2.0f, 4, 1, pattern.cells * 2));
        }
        default: return 0.5f + 0.8f * fractal_noise(point, 5, 1, pattern.cells);
    }
}

Image draw_pattern(const Pattern& pattern) {
    Image image({pattern.pixels, pattern.pixels});
    for (int y = 0; y < pattern.pixels; ++y) {
        for (int x = 0; x < pattern.pixels; ++x) {
            const Vec2 point =
                (Vec2(x, y) + 0.5f) * static_cast<float>(pattern.cells) / static_cast<float>(pattern.pixels);
            const Vec3 color = glm::mix(pattern.color.srgb, pattern.second_color.srgb,
                                        glm::clamp(second_share(pattern, point), 0.0f, 1.0f));
            image.at(x, y) = Rgba8(color * 255.0f + 0.5f, 255);
        }
    }
    return image;
}

}  // namespace helio
