#pragma once

#include <glm/gtc/type_precision.hpp>

#include "engine/features/sprites/glyph_atlas.h"
#include "engine/render/view.h"

namespace helio {

/// A sprite or a letter, as the vertex shader reads it.
struct Quad {
    Vec3 center;
    Vec3 right;
    Vec3 up;
    glm::u16vec4 area;
    Rgba8 color;
    glm::u16vec2 picture;  ///< A place among its call's groups, and a layer.
};

/// Quads are drawn in the order of their keys: the world before the screen, then by layer, and then from far to near.
/// The lowest byte is the page: the set of texture groups that one call can read.
using QuadKey = std::uint64_t;
inline constexpr QuadKey kOnScreen = QuadKey{1} << 56;

/// What quads must share to be drawn in one call.
inline constexpr QuadKey kCallBits = kOnScreen | 255;

struct Quads {
    std::vector<Quad> quads;
    std::vector<QuadKey> keys;
};

/// What a SpriteImage comes to.
struct QuadPicture {
    glm::u16vec2 picture{0};
    std::uint8_t page = 0;
    Vec2 pixels{64};
    Vec2 inset{0};  ///< Keeps the filter from reaching into a neighbouring cell.
};

/// Turns the sprites and texts that a view sees into quads.
class QuadMaker {
public:
    /// `pictures` go by the id of a Kept<SpriteImage>.
    QuadMaker(const View& view, std::span<const QuadPicture> pictures);

    void add_sprites(const Chunk& chunk, Quads& made) const;
    void add_texts(const Chunk& chunk, GlyphAtlas& atlas, Resources& resources, Quads& made) const;

private:
    /// A quad of size 1 with all but its picture, and its key.
    std::pair<Quad, QuadKey> start(const Flat& flat, const Vec3& position, const Vec3& right, const Vec3& up) const;
    bool is_seen(const Quad& quad, QuadKey key) const;

    const View& view_;
    Vec3 forward_;
    Frustum frustum_;
    std::span<const QuadPicture> pictures_;
};

/// Equal keys keep their order. Keep one between frames, so that its memory is used again.
struct KeyOrder {
    std::vector<std::uint32_t> order;   ///< Which key comes first, second and so on.
    std::vector<std::uint32_t> places;  ///< Where each key comes.
    bool takes_one_call = true;

    void sort(std::span<const QuadKey> keys);
};

}  // namespace helio
