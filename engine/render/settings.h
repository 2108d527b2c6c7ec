#pragma once

#include <optional>

// The resources that say how a scene is drawn. A change shows after the next tick.

#include "engine/core/color.h"

namespace helio {

class Registry;

enum class Tonemap { neutral, aces, none };

struct ShadowSettings {
    int cascades = 3;
    float split_blend = 0.75f;
    float distance = 100;
    int size = 2048;
    int lamp_size = 512;
    bool show_cascades = false;
};

struct RenderSettings {
    int msaa = 4;
    Tonemap tonemap = Tonemap::neutral;
    float exposure = 1;
    bool occlusion = true;
    std::optional<int> occlusion_triangles;
    bool lod = true;
    int anisotropy = 0;
    bool bindless = true;
    ShadowSettings shadows;
};

struct Background {
    Color color{Vec3(0x20, 0x22, 0x28) / 255.0f};
};

struct Ambient {
    LinearColor light = LinearColor::gray(0.2f);
};

void add_render_settings(Registry& registry);

}  // namespace helio
