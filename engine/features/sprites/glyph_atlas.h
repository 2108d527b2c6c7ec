#pragma once

#include <map>

#include "engine/features/sprites/font.h"
#include "engine/features/sprites/sprite.h"
#include "engine/render/gpu_texture.h"

namespace helio {

/// One letter of a text whose lines are 1 high, with +Y up.
struct PlacedGlyph {
    Vec2 center;
    Vec2 size;
    Vec4 area;  ///< In the atlas: left, top, right and bottom, from 0 to 1.
};

/// Letters as distance fields (Green, 2007), drawn when they are first used. They stay sharp at any size.
class GlyphAtlas {
public:
    explicit GlyphAtlas(gpu::Device& device);

    /// The origin is on the text's side towards its anchor. Throws an InputError if the atlas is full.
    std::vector<PlacedGlyph> lay_out(const Text& text, Resources& resources);

    /// Uploads what is new.
    const SampledTexture& texture();

private:
    struct Letter {
        PlacedGlyph glyph;  ///< Its centre counts from the pen, on the baseline.
        float advance = 0;
    };

    const Font& font_of(const Text& text, Resources& resources);
    const Letter& letter_of(const Font& font, unsigned index);

    gpu::Device& device_;
    std::map<std::uint32_t, std::unique_ptr<Font>> fonts_;
    std::map<std::pair<const Font*, unsigned>, Letter> letters_;
    Raster<std::uint8_t> pixels_;
    glm::ivec2 pen_{0};
    int row_height_ = 0;
    SampledTexture texture_;
};

}  // namespace helio
