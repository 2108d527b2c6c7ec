#include "engine/features/sprites/quads.h"

#include <bit>
#include <numeric>

#include "engine/platform/key_names.h"
#include "engine/world/hierarchy.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

/// Calls `visit(row, position, right, up)` with each entity's place and axes in the world.
template <class Visit>
void each_frame(const Chunk& chunk, const Visit& visit) {
    if (chunk.has<WorldTransform>()) {
        for (std::size_t row = 0; row < chunk.size(); ++row) {
            const Mat4 matrix = chunk.read<WorldTransform>()[row].matrix.matrix();
            visit(row, matrix[3], matrix[0], matrix[1]);
        }
        return;
    }
    const std::span<const Position> positions = chunk.read<Position>();
    const std::span<const Rotation> rotations = chunk.read<Rotation>();
    const std::span<const Scale> scales = chunk.read<Scale>();
    for (std::size_t row = 0; row < chunk.size(); ++row) {
        const Mat3 axes = rotations[row].value.w == 1 ? Mat3(1) : glm::mat3_cast(rotations[row].value);
        visit(row, positions[row].value, axes[0] * scales[row].value.x, axes[1] * scales[row].value.y);
    }
}

static_assert(SCREEN_HEIGHT == kScreenHeight);

glm::u16vec4 pack_area(const Vec4& area) {
    return area * 65535.0f + 0.5f;
}

}  // namespace

QuadMaker::QuadMaker(const View& view, std::span<const QuadPicture> pictures)
    : view_(view), forward_(view.forward()), frustum_(view.frustum()), pictures_(pictures) {}

inline std::pair<Quad, QuadKey> QuadMaker::start(const Flat& flat, const Vec3& position, const Vec3& right,
                                                 const Vec3& up) const {
    Quad quad{position,
              right,
              up,
              {0, 0, 65535, 65535},
              glm::clamp(glm::ivec4(Vec4(flat.color.srgb, flat.opacity) * 255.0f + 0.5f), 0, 255)};
    const QuadKey layer = static_cast<QuadKey>(flat.layer + 32768) << 40;
    if (flat.anchor != Anchor::world) {
        quad.center += Vec3(side_of(flat.anchor) * Vec2(view_.size.aspect(), 1) * (SCREEN_HEIGHT / 2.0f), 0);
        return {quad, kOnScreen | layer};
    }
    if (flat.faces_camera) {
        quad.right = view_.rotation * Vec3(glm::length(right), 0, 0);
        quad.up = view_.rotation * Vec3(0, glm::length(up), 0);
    }
    return {
        quad,
        layer | QuadKey{~std::bit_cast<std::uint32_t>(std::max(0.0f, glm::dot(position - view_.eye, forward_)))} << 8};
}

inline bool QuadMaker::is_seen(const Quad& quad, QuadKey key) const {
    const Vec3 reach = glm::abs(quad.right) + glm::abs(quad.up);
    const float radius = (reach.x + reach.y + reach.z) / 2;
    bool inside = true;
    for (const Vec4& plane : frustum_) inside &= glm::dot(Vec3(plane), quad.center) + plane.w >= -radius;
    return quad.color.a > 0 && (inside || key >= kOnScreen);
}

[[gnu::flatten]] void QuadMaker::add_sprites(const Chunk& chunk, Quads& made) const {
    const std::span<const Sprite> sprites = chunk.read<Sprite>();
    each_frame(chunk, [&](std::size_t row, const Vec3& position, const Vec3& right, const Vec3& up) {
        const Sprite& sprite = sprites[row];
        const QuadPicture& picture = pictures_[sprite.image.id];
        auto [quad, key] = start(sprite.flat, position, right, up);
        Vec2 pixels = picture.pixels;
        if (sprite.grid != Size{1, 1}) {
            const Vec2 grid(sprite.grid.width, sprite.grid.height);
            const Vec2 cell(sprite.frame % sprite.grid.width, sprite.frame / sprite.grid.width % sprite.grid.height);
            quad.area = pack_area(Vec4(cell / grid + picture.inset, (cell + 1.0f) / grid - picture.inset));
            pixels /= grid;
        }
        const Vec2 size = sprite.size != Vec2(0) ? sprite.size
                          : key >= kOnScreen     ? pixels
                                                 : Vec2(pixels.x / pixels.y, 1);
        quad.right *= size.x;
        quad.up *= size.y;
        quad.picture = picture.picture;
        if (!is_seen(quad, key)) return;
        made.quads.push_back(quad);
        made.keys.push_back(key | picture.page);
    });
}

void QuadMaker::add_texts(const Chunk& chunk, GlyphAtlas& atlas, Resources& resources, Quads& made) const {
    each_frame(chunk, [&](std::size_t row, const Vec3& position, const Vec3& right, const Vec3& up) {
        constexpr float kUsualOnScreen = 32;
        const Text& text = chunk.read<Text>()[row];
        const float size = text.size > 0 ? text.size : text.flat.anchor == Anchor::world ? 1 : kUsualOnScreen;
        const auto [line, key] = start(text.flat, position, right * size, up * size);
        for (const PlacedGlyph& glyph : atlas.lay_out(text, resources)) {
            const Quad quad{line.center + line.right * glyph.center.x + line.up * glyph.center.y,
                            line.right * glyph.size.x,
                            line.up * glyph.size.y,
                            pack_area(glyph.area),
                            line.color,
                            {SPRITE_GLYPH, 0}};
            if (!is_seen(quad, key)) continue;
            made.quads.push_back(quad);
            made.keys.push_back(key);
        }
    });
}

/// A radix sort over just the bytes that differ.
void KeyOrder::sort(std::span<const QuadKey> keys) {
    QuadKey differing = 0;
    for (const QuadKey key : keys) differing |= key ^ keys.front();
    order.resize(keys.size());
    places.resize(keys.size());
    std::iota(order.begin(), order.end(), 0);
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 255) == 0) continue;
        std::array<std::uint32_t, 256> starts{};
        for (const QuadKey key : keys) ++starts[key >> shift & 255];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0u);
        for (const std::uint32_t item : order) places[starts[keys[item] >> shift & 255]++] = item;
        order.swap(places);
    }
    for (std::uint32_t i = 0; i < order.size(); ++i) places[order[i]] = i;
    takes_one_call = (differing & kCallBits) == 0;
}

}  // namespace helio
