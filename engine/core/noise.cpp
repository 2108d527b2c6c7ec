#include "engine/core/noise.h"

#include "engine/core/random.h"

namespace helio {

static float gradient_noise(const Vec2& point, std::uint64_t seed, int period) {
    const Vec2 cell = glm::floor(point);
    const Vec2 inside = point - cell;
    const auto from_corner = [&](int right, int down) {
        glm::ivec2 corner = glm::ivec2(cell) + glm::ivec2(right, down);
        if (period > 0) corner = (corner % period + period) % period;
        const std::uint64_t bits = Random(seed ^ (std::uint64_t{static_cast<std::uint32_t>(corner.x)} << 32 |
                                                  static_cast<std::uint32_t>(corner.y)))
                                       .next();
        return glm::dot(Vec2(bits & 0xffff, bits >> 48) / 32767.5f - 1.0f, inside - Vec2(right, down));
    };
    const Vec2 fade = inside * inside * inside * (inside * (inside * 6.0f - 15.0f) + 10.0f);
    return glm::mix(glm::mix(from_corner(0, 0), from_corner(1, 0), fade.x),
                    glm::mix(from_corner(0, 1), from_corner(1, 1), fade.x), fade.y);
}

float fractal_noise(Vec2 point, int octaves, std::uint64_t seed, int period) {
    Random seeds(seed);
    float sum = 0;
    float strength = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += gradient_noise(point, seeds.next(), period << octave) * strength;
        point = point * 2.0f + 0.37f;  // the shift keeps the octaves' zeros apart
        strength /= 2;
    }
    return glm::clamp(sum, -1.0f, 1.0f);
}

}  // namespace helio
