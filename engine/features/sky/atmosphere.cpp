// Single scattering by Rayleigh's and Mie's laws (Nishita and others, 1993), with the Earth's figures from Hillaire
// (2020).

#include "engine/features/sky/atmosphere.h"

#include "engine/features/sky/panoramas.h"

#include "engine/core/pi.h"

namespace helio {
namespace {

// Lengths are kilometres.
constexpr float kPlanet = 6360;
constexpr float kTop = 60;
constexpr float kEyeHeight = 0.3f;
constexpr float kAirHeight = 8;
constexpr float kHazeHeight = 1.2f;
constexpr float kHazeScattering = 0.006f;
const Vec3 kAirScattering(0.0058f, 0.0136f, 0.0331f);
const Vec3 kOzone(0.0012f, 0.0035f, 0.0002f);  // as if it were spread like the air

/// The path from a height out to space, in metres of ground-level density: Schueler's form of the Chapman function.
float path_to_space(float height, float cosine, float scale_height) {
    const float planet = kPlanet / scale_height;
    const float here = height / scale_height;
    const float level = std::sqrt(kPi / 2 * (planet + here));
    const float upward = level / ((level - 1) * std::abs(cosine) + 1) * std::exp(-here);
    if (cosine >= 0) return scale_height * upward;
    const float lowest = std::sqrt(1 - cosine * cosine) * (planet + here);
    return scale_height * (2 * std::sqrt(kPi / 2 * lowest) * std::exp(std::min(planet - lowest, 30.0f)) - upward);
}

Vec3 extinction(float air, float haze) {
    return (kAirScattering + kOzone) * air + kHazeScattering * 1.1f * haze;
}

Vec3 depth_to_sun(float height, float cosine, float haze) {
    return extinction(path_to_space(height, cosine, kAirHeight), haze * path_to_space(height, cosine, kHazeHeight));
}

/// `direction` is not below the horizon.
Vec3 scattered(const Vec3& direction, const Vec3& to_sun, float haze) {
    constexpr int kSteps = 10;
    constexpr float kForward = 0.72f;
    const Vec3 eye(0, kPlanet + kEyeHeight, 0);
    const float rise = eye.y * direction.y;
    const float length = std::sqrt(rise * rise + (kTop - kEyeHeight) * (2 * kPlanet + kTop + kEyeHeight)) - rise;
    const float cosine = glm::dot(direction, to_sun);
    const float air_phase = 3 / (16 * kPi) * (1 + cosine * cosine);
    const float haze_phase =
        (1 - kForward * kForward) / (4 * kPi * std::pow(1 + kForward * kForward - 2 * kForward * cosine, 1.5f));

    Vec3 light(0);
    Vec3 passed(1);
    for (int step = 0; step < kSteps; ++step) {
        // Steps grow with the square, since the dense air is near.
        const float share = (static_cast<float>(step) + 0.5f) / kSteps;
        const Vec3 place = eye + direction * (length * share * share);
        const float height = glm::length(place) - kPlanet;
        const float air = std::exp(-height / kAirHeight);
        const float dust = haze * std::exp(-height / kHazeHeight);
        const Vec3 lost = extinction(air, dust);
        const Vec3 kept = glm::exp(-lost * (2 * share * length / kSteps));
        const float sun_height = glm::dot(place, to_sun) / (height + kPlanet);
        const Vec3 direct = glm::exp(-depth_to_sun(height, sun_height, haze));
        // Light that has been scattered before comes from all sides, and from the bluer air above.
        const Vec3 indirect = glm::exp(-depth_to_sun(height + 14, sun_height, haze)) * Vec3(0.035f, 0.06f, 0.11f) *
                              glm::mix(0.35f, 1.0f, glm::clamp(sun_height * 2, 0.0f, 1.0f));
        const Vec3 gained = kAirScattering * air * (direct * air_phase + indirect) +
                            kHazeScattering * dust * (direct * haze_phase + indirect);
        light += passed * gained * (1.0f - kept) / lost;
        passed *= kept;
    }
    return light * kPi;
}

}  // namespace

Vec3 sun_transmittance(const Vec3& to_sun, float haze) {
    return glm::exp(depth_to_sun(kEyeHeight, 1, haze) - depth_to_sun(kEyeHeight, to_sun.y, haze)) *
           glm::smoothstep(-0.02f, 0.01f, to_sun.y);
}

Panorama draw_atmosphere(const Vec3& to_sun, float haze, const Vec3& ground_color) {
    const Vec3 night(0.0012f, 0.002f, 0.0045f);
    const Vec3 ground = ground_color * (sun_transmittance(to_sun, haze) * std::max(to_sun.y, 0.0f) +
                                        2.0f * (scattered({0, 1, 0}, to_sun, haze) + night));
    return draw_panorama({96, 96}, [&](const Vec3& direction) {
        const float below = glm::smoothstep(0.0f, 0.25f, -direction.y);
        if (below == 1) return ground;
        return glm::mix(
            scattered(glm::normalize(Vec3(direction.x, std::max(direction.y, 0.01f), direction.z)), to_sun, haze) +
                night,
            ground, below);
    });
}

}  // namespace helio
