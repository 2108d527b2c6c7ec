#pragma once

#include "engine/world/loading.h"
#include "engine/world/registry.h"

namespace helio {

struct WaveMap {
    FileName file;
    Asset<Hashed<Image>> image;

    void settle(Reader& reader) {
        image = require(reader, file.where, request_image(reader.resources().get<Loader>(), file.path));
    }
};

/// A level sheet of water, centred on its entity.
struct Water {
    Vec2 size{100};
    Color color{{0.08f, 0.24f, 0.28f}};
    float clarity = 3;
    float waves = 0.25f;
    float wave_size = 8;
    float wave_speed = 0.3f;
    Kept<WaveMap> normal_map;
    bool reflects = true;
};

void add_water(Registry& registry);

}  // namespace helio
