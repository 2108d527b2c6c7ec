#include "engine/features/sprites/glyph_atlas.h"

#include "engine/core/files.h"
#include "engine/core/text.h"

namespace helio {

constexpr int kAtlasSide = 2048;
GlyphAtlas::GlyphAtlas(gpu::Device& device) : device_(device), pixels_({kAtlasSide, kAtlasSide}) {}
const Font& GlyphAtlas::font_of(const Text& text, Resources& resources) {
    std::unique_ptr<Font>& font = fonts_[text.font.id];
    if (font) return *font;
    if (!text.font && !std::filesystem::exists(HELIO_FONT))
        throw MachineError("the font {} is missing; install DejaVu Sans, or give the text a 'font'", HELIO_FONT);
    font = std::make_unique<Font>(text.font ? text.font.in(resources).bytes : read_file(HELIO_FONT), HELIO_FONT);
    return *font;
}

const GlyphAtlas::Letter& GlyphAtlas::letter_of(const Font& font, unsigned index) {
    const auto [entry, is_new] = letters_.try_emplace({&font, index});
    Letter& letter = entry->second;
    if (!is_new) return letter;

    const Font::Glyph drawn = font.draw(index);
    letter.advance = drawn.advance;
    if (drawn.field.size.empty()) return letter;

    const glm::ivec2 size(drawn.field.size.width, drawn.field.size.height);
    if (pen_.x + size.x > kAtlasSide) pen_ = {0, pen_.y + std::exchange(row_height_, 0)};
    if (glm::any(glm::greaterThan(pen_ + size, glm::ivec2(kAtlasSide))))
        throw InputError("the texts use more than {} different letters", letters_.size());
    for (int y = 0; y < size.y; ++y) std::copy_n(&drawn.field.at(0, y), size.x, &pixels_.at(pen_.x, pen_.y + y));
    const Vec2 extent = Vec2(size) / Font::kLinePixels;
    letter.glyph = {drawn.corner + extent * Vec2(0.5f, -0.5f), extent, Vec4(pen_, pen_ + size) / float{kAtlasSide}};
    pen_.x += size.x + 1;
    row_height_ = std::max(row_height_, size.y + 1);
    texture_ = {};
    return letter;
}

std::vector<PlacedGlyph> GlyphAtlas::lay_out(const Text& text, Resources& resources) {
    const Font& font = font_of(text, resources);
    std::vector<std::string> lines = split(resources.get<Labels>()[text.string], '\n');
    if (lines.back().empty()) lines.pop_back();
    std::vector<PlacedGlyph> placed;
    const Vec2 pivot = (side_of(text.flat.anchor) + 1.0f) / 2.0f;
    Vec2 pen(0, static_cast<float>(lines.size()) * (1 - pivot.y) - font.ascent());
    for (const std::string& line : lines) {
        const std::size_t first = placed.size();
        unsigned previous = 0;
        for (const char32_t code : code_points(line)) {
            const unsigned index = font.index_of(code);
            pen.x += font.kerning(std::exchange(previous, index), index);
            const Letter& letter = letter_of(font, index);
            if (letter.glyph.size.x > 0) placed.emplace_back(letter.glyph).center += pen;
            pen.x += letter.advance;
        }
        for (std::size_t i = first; i < placed.size(); ++i)
            placed[i].center.x -=
                pen.x * std::array{pivot.x, 0.5f, 0.0f, 1.0f}.at(static_cast<std::size_t>(text.align));
        pen = {0, pen.y - 1};
    }
    return placed;
}

const SampledTexture& GlyphAtlas::texture() {
    if (!texture_) texture_ = {device_, pixels_, gpu::Format::r8, {}};
    return texture_;
}

}  // namespace helio
