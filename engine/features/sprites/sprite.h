#pragma once

#include "engine/assets/material.h"
#include "engine/world/label.h"
#include "engine/world/loading.h"
#include "engine/world/registry.h"

namespace helio {

enum class Anchor { world, center, left, right, top, bottom, top_left, top_right, bottom_left, bottom_right };

/// From (-1, -1) at the screen's bottom left to (1, 1). In the world it is 0.
inline Vec2 side_of(Anchor anchor) {
    static constexpr std::array<Vec2, 10> kPlaces{
        {{0, 0}, {0, 0}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};
    return kPlaces[static_cast<std::size_t>(anchor)];
}

/// What sprites and text share.
struct Flat {
    Color color = Color::gray(1);
    float opacity = 1;
    int layer = 0;
    Anchor anchor = Anchor::world;
    bool faces_camera = false;
};

struct SpriteImage {
    TextureMap map{.wrap = {gpu::Wrap::clamp, gpu::Wrap::clamp}};

    void settle(Reader& reader) const;
};

struct SpriteAnimation {
    std::vector<int> frames;
    float fps = 10;
    bool loop = true;
};

struct SpriteAnimations : std::vector<std::pair<Label, SpriteAnimation>> {};

struct Sprite {
    Kept<SpriteImage> image;
    Vec2 size{0};
    Size grid{1, 1};
    int frame = 0;
    Kept<SpriteAnimations> animations;
    Label animation;
    Flat flat;

    // The animation that is playing, and for how long.
    Label playing;
    std::uint32_t ticks = 0;
};

struct FontFile {
    FileName file;
    std::string bytes;

    void settle(Reader& reader);
};

enum class Align { automatic, center, left, right };

struct Text {
    Label string;
    float size = 0;
    Align align = Align::automatic;
    Kept<FontFile> font;
    Flat flat;
};

/// The components `sprite` and `text`.
void add_sprites(Registry& registry);

}  // namespace helio
