#include "engine/features/shadows/shadow_views.h"

namespace helio {

/// Texels around a map's content, for the filter and for lifting a surface.
constexpr float kBorder = 5;

float sun_depth(const ShadowSettings& settings) {
    return 24 * settings.distance;
}

std::vector<Sphere> cascade_reaches(const View& camera, const ShadowSettings& settings) {
    const float end = std::max(std::min(camera.far, settings.distance), camera.near * 2);
    const float spread = glm::length(camera.half_extent);
    std::vector<Sphere> reaches;
    float front = camera.near;
    for (int cascade = 1; cascade <= settings.cascades; ++cascade) {
        // Between even and logarithmic steps (Zhang and others, 2006). Without perspective, near things are no larger.
        const float share = static_cast<float>(cascade) / static_cast<float>(settings.cascades);
        const float back = glm::mix(glm::mix(camera.near, end, share), camera.near * std::pow(end / camera.near, share),
                                    camera.orthographic ? 0 : settings.split_blend);
        const float middle = std::min(back, (front + back) / 2 * (camera.orthographic ? 1 : 1 + spread * spread));
        reaches.push_back({camera.eye + camera.forward() * middle,
                           std::hypot(back - middle, spread * (camera.orthographic ? 1 : back))});
        front = back;
    }
    return reaches;
}

View cascade_view(const Sphere& reach, const Vec3& direction, const ShadowSettings& settings) {
    const Quat rotation = rotation_facing(direction);
    const auto texels = static_cast<float>(settings.size);
    // It moves in strides of many texels, so that the map of a still scene lasts while the camera moves.
    const float stride = std::floor(texels / 32);
    const float texel = 2 * reach.radius / (texels - 2 * kBorder - stride);
    const float depth = sun_depth(settings);
    const Vec3 step(stride * texel, stride * texel, depth / 64);
    const Vec3 snapped = glm::round(glm::conjugate(rotation) * reach.center / step) * step;
    return {rotation * (snapped + Vec3(0, 0, depth / 2)),
            rotation,
            Vec2(texel * texels / 2),
            true,
            0,
            depth,
            {settings.size, settings.size}};
}

std::vector<View> lamp_views(const PlacedLight& lamp, int size) {
    const Light& light = lamp.light;
    const float widening = static_cast<float>(size) / (static_cast<float>(size) - 2 * kBorder);
    const auto facing = [&](const Vec3& direction, float slope) {
        return View{lamp.position, rotation_facing(direction),         Vec2(slope * widening),
                    false,         std::min(0.05f, light.range / 100), light.range,
                    {size, size}};
    };
    if (light.type == LightType::spot) return {facing(light.direction, std::tan(glm::radians(light.angle) / 2))};
    std::vector<View> views;
    for (const Vec3 axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)})
        views.insert(views.end(), {facing(axis, 1), facing(-axis, 1)});
    return views;
}

}  // namespace helio
