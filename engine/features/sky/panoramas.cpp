#include "engine/features/sky/panoramas.h"

#include <numbers>

#include "engine/core/noise.h"

#include "engine/core/pi.h"

namespace helio {

Panorama draw_panorama(Size size, const std::function<Vec3(const Vec3&)>& light) {
    return draw_raster<Vec4>(size, [&](const Vec2& place) {
        const float around = (place.x - 0.5f) * 2 * kPi;
        const float down = place.y * kPi;
        return Vec4(light({std::cos(around) * std::sin(down), std::cos(down), std::sin(around) * std::sin(down)}), 1);
    });
}

Panorama draw_studio() {
    return draw_panorama({256, 128}, [](const Vec3& direction) {
        const auto lamp = [&](const Vec3& toward, float cosine) {
            return glm::smoothstep(cosine - 0.02f, cosine + 0.02f, glm::dot(direction, glm::normalize(toward)));
        };
        const float walls = glm::mix(0.16f, 0.45f, glm::smoothstep(-0.4f, 0.6f, direction.y));
        return Vec3(walls + 9 * lamp({-0.5f, 0.8f, 0.7f}, 0.94f) + 2.5f * lamp({1, 0.25f, 0.5f}, 0.92f) +
                    6 * lamp({0.2f, 0.6f, -1}, 0.96f));
    });
}

Raster<Vec4> draw_reflectance() {
    constexpr int kSamples = 256;
    return draw_raster<Vec4>({32, 32}, [](const Vec2& place) {
        const Vec3 to_eye(std::sqrt(1 - place.x * place.x), 0, place.x);
        const float alpha2 = std::pow(place.y, 4.0f);
        Vec2 sum(0);
        for (int i = 0; i < kSamples; ++i) {
            const float share = (static_cast<float>(i) + 0.5f) / kSamples;
            const float cosine2 = (1 - share) / (1 + (alpha2 - 1) * share);
            const float angle = 2 * kPi * static_cast<float>(i) / std::numbers::phi_v<float>;
            const Vec3 halfway(Vec2(std::cos(angle), std::sin(angle)) * std::sqrt(std::max(1 - cosine2, 0.0f)),
                               std::sqrt(cosine2));
            const float v_h = glm::dot(to_eye, halfway);
            const float n_l = 2 * v_h * halfway.z - to_eye.z;
            if (n_l <= 0) continue;
            const float masking = 0.5f / (n_l * std::sqrt(glm::mix(place.x * place.x, 1.0f, alpha2)) +
                                          place.x * std::sqrt(glm::mix(n_l * n_l, 1.0f, alpha2)));
            const float grazing = std::pow(1 - v_h, 5.0f);
            sum += Vec2(1 - grazing, grazing) * (4 * masking * n_l * v_h / halfway.z);
        }
        return Vec4(sum / float{kSamples}, 0, 0);
    });
}

Image draw_cloud_noise() {
    constexpr int kPeriod = 6;
    return draw_raster<Rgba8>({256, 256}, [](const Vec2& place) {
        return Rgba8(255 * glm::clamp(0.5f + 1.1f * fractal_noise(place * float{kPeriod}, 5, 1, kPeriod), 0.0f, 1.0f));
    });
}

}  // namespace helio
