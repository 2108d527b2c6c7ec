#pragma once

#include "engine/features/sprites/quads.h"
#include "engine/render/context.h"

namespace helio {

/// Draws sprites and texts: in one call for the world and one for the screen, unless their images fill several pages.
class SpriteFeature final : public RenderFeature {
public:
    static bool is_used(World& world) { return scene_has<Sprite>(world) || scene_has<Text>(world); }

    explicit SpriteFeature(RenderContext& context) : context_(context) {}

    void prepare() override;
    void draw(Layer layer, RenderTarget& target) override;

private:
    void find_pictures();
    void make_quads();
    void upload_quads();
    void add_call(QuadKey key, const gpu::BufferRange& quads, std::size_t first, std::size_t count);

    RenderContext& context_;
    std::optional<GlyphAtlas> atlas_;
    std::vector<QuadPicture> pictures_{1};
    std::vector<std::uint16_t> groups_;  // those that sprites use, page after page
    std::vector<Quads> parts_;           // for each chunk of sprites, and then for all texts
    std::vector<QuadKey> keys_;
    KeyOrder sorted_;
    std::vector<DrawCall> calls_;
};

}  // namespace helio
