#pragma once

#include "engine/world/loading.h"
#include "engine/world/registry.h"

namespace helio {

struct PanoramaFile {
    FileName file;
    Asset<Hashed<Panorama>> panorama;

    void settle(Reader& reader);
};

/// In the order of a cube's layers.
struct Faces {
    FileName px, nx, py, ny, pz, nz;
    std::array<Asset<Hashed<Image>>, 6> images;

    void settle(Reader& reader);
};

enum class SkyPreset { none, studio, atmosphere };

/// One sky. It has one of `hdr`, `faces` and `preset`.
struct SkySource {
    Kept<PanoramaFile> hdr;
    Kept<Faces> faces;
    SkyPreset preset = SkyPreset::none;
    float intensity = 1;
    float haze = 1;
    float clouds = 0.35f;
    float wind = 1;
    Color ground{{0.33f, 0.36f, 0.28f}};

    bool exists() const { return hdr || faces || preset != SkyPreset::none; }
};

struct Skybox {
    SkySource sky;
    bool visible = true;
    float rotation = 0;
    SkySource next;
    float fade = 0;
};

/// Add it before `ambient`, whose default it changes.
void add_sky(Registry& registry);

}  // namespace helio
