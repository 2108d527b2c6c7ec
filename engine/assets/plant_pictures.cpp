#include "engine/assets/plant_pictures.h"

#include "engine/core/noise.h"
#include "engine/core/random.h"

#include "engine/core/pi.h"

namespace helio {
namespace {

class Canvas {
public:
    /// What is clear has the colour of the foliage, which filtering mixes into the edges.
    Image image{{kSide, kSide}, {200, 205, 185, 0}};

    float between(float low, float high) { return random_.between(low, high); }

    /// A stroke that is widest at `belly` of the way and comes to a point. `angle` is 0 upwards.
    Vec2 stroke(const Vec2& from, float angle, float length, float width, float belly, const Vec3& color) {
        const Vec2 along(std::sin(angle), -std::cos(angle));
        const Vec2 to = from + along * length;
        const glm::ivec2 low = glm::max((glm::min(from, to) - width) * float{kSide}, Vec2(1));
        const glm::ivec2 high = glm::min((glm::max(from, to) + width) * float{kSide}, Vec2(kSide - 2));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const Vec2 offset = (Vec2(x, y) + 0.5f) / float{kSide} - from;
                const float share = glm::dot(offset, along) / length;
                const float aside = offset.x * along.y - offset.y * along.x;
                const float left = share < belly ? share / belly : (1 - share) / (1 - belly);
                if (share < 0 || share > 1 || std::abs(aside) > width * std::sin(left * kPi / 2)) continue;
                image.at(x, y) = Vec4(color * (aside > 0 ? 1 : 0.9f) * glm::mix(0.82f, 1.0f, share) * 255.0f, 255);
            }
        }
        return to;
    }

    Vec3 shade() {
        const float level = between(0.72f, 1);
        return level * Vec3(between(0.88f, 1), 1, 0.9f);
    }

private:
    static constexpr int kSide = 256;
    Random random_{5};
};

}  // namespace

Image draw_needles() {
    Canvas canvas;
    canvas.stroke({0.5f, 1}, 0, 0.97f, 0.05f, 0.3f, Vec3(0.7f));
    for (int twig = 0; twig < 20; ++twig) {
        const float share = static_cast<float>(twig) / 20;
        const Vec2 root(0.5f, 0.97f - 0.82f * share);
        const float angle = (twig % 2 == 0 ? 1 : -1) * canvas.between(0.65f, 0.9f);
        const Vec2 tip =
            canvas.stroke(root, angle, 0.56f * std::sin(glm::mix(0.9f, 2.9f, share)), 0.032f, 0.5f, canvas.shade());
        for (int needle = 0; needle < 16; ++needle) {
            canvas.stroke(glm::mix(root, tip, static_cast<float>(needle) / 17),
                          angle + (needle % 2 == 0 ? 0.7f : -0.7f), 0.075f, 0.009f, 0.3f, canvas.shade());
        }
    }
    return canvas.image;
}

Image draw_leaves() {
    Canvas canvas;
    for (int leaf = 0; leaf < 70; ++leaf) {
        const float angle = canvas.between(-kPi, kPi);
        const Vec2 root =
            Vec2(0.5f) + Vec2(std::sin(angle), -std::cos(angle)) * 0.35f * std::sqrt(1 - static_cast<float>(leaf) / 70);
        const float turn = canvas.between(-0.9f, 0.9f);
        canvas.stroke(root, angle + turn, 0.14f, 0.042f, 0.4f, canvas.shade());
    }
    return canvas.image;
}

Image draw_blades() {
    Canvas canvas;
    for (int blade = 0; blade < 34; ++blade) {
        const float root = canvas.between(0.15f, 0.85f);
        const float lean = (root - 0.5f) * 0.4f + canvas.between(-0.18f, 0.18f);
        const float length = canvas.between(0.45f, 0.98f);
        canvas.stroke({root, 1}, lean, length, 0.02f, 0.1f, canvas.shade());
    }
    return canvas.image;
}

Image draw_bark(bool marks) {
    return draw_raster<Rgba8>({64, 64}, [&](const Vec2& place) {
        const float grain = fractal_noise(place * (marks ? Vec2(4, 12) : Vec2(16, 4)), 3, 3, 4);
        const float level = marks ? glm::mix(0.95f, 0.25f, glm::smoothstep(0.15f, 0.25f, grain)) : 0.75f + 0.6f * grain;
        return Rgba8(Vec3(glm::clamp(level, 0.0f, 1.0f) * 255), 255);
    });
}

}  // namespace helio
