#include "engine/features/sprites/glyph_atlas.h"

#include <stb_truetype.h>

#include "engine/core/files.h"
#include "engine/core/text.h"

namespace helio {

constexpr int kAtlasSide = 2048;
constexpr float kLinePixels = 48;
constexpr int kSpread = 4;

void check_font(const std::string& bytes, const std::string& name) {
    const auto number = [&](std::size_t at, std::size_t length) {
        std::size_t value = 0;
        for (std::size_t i = at; i < at + length; ++i)
            value = value << 8 | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 255);
        return value;
    };
    const std::size_t start = bytes.starts_with("ttcf") ? number(12, 4) : 0;
    bool fits = start + 12 < bytes.size();
    for (std::size_t table = 0; fits && table < number(start + 4, 2); ++table)
        fits = number(start + 20 + 16 * table, 4) + number(start + 24 + 16 * table, 4) <= bytes.size();
    stbtt_fontinfo info;
    if (!fits ||
        stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(start)) == 0) {
        throw InputError("cannot read the font {}: it is damaged, or not a TrueType file", name);
    }
}

struct GlyphAtlas::Font {
    std::string bytes;
    stbtt_fontinfo info{};
    float scale = 0;  // from its units to lines
    float ascent = 0;
};

GlyphAtlas::GlyphAtlas(gpu::Device& device) : device_(device), pixels_({kAtlasSide, kAtlasSide}) {}
GlyphAtlas::~GlyphAtlas() = default;

const GlyphAtlas::Font& GlyphAtlas::font_of(const Text& text, Resources& resources) {
    std::unique_ptr<Font>& font = fonts_[text.font.id];
    if (font) return *font;
    if (!text.font && !std::filesystem::exists(HELIO_FONT))
        throw MachineError("the font {} is missing; install DejaVu Sans, or give the text a 'font'", HELIO_FONT);
    font = std::make_unique<Font>(Font{text.font ? text.font.in(resources).bytes : read_file(HELIO_FONT)});
    const auto* bytes = reinterpret_cast<const unsigned char*>(font->bytes.data());
    stbtt_InitFont(&font->info, bytes, stbtt_GetFontOffsetForIndex(bytes, 0));
    int ascent = 0;
    stbtt_GetFontVMetrics(&font->info, &ascent, nullptr, nullptr);
    font->scale = stbtt_ScaleForPixelHeight(&font->info, 1);
    font->ascent = static_cast<float>(ascent) * font->scale;
    return *font;
}

/// Its centre counts from the pen, on the baseline.
const PlacedGlyph& GlyphAtlas::glyph_of(const Font& font, int index) {
    const auto [entry, is_new] = glyphs_.try_emplace({&font, index});
    if (!is_new) return entry->second;
    glm::ivec2 size(0);
    glm::ivec2 offset(0);
    const std::unique_ptr<unsigned char, void (*)(unsigned char*)> field(
        stbtt_GetGlyphSDF(&font.info, font.scale * kLinePixels, index, kSpread, 128, 128.0f / kSpread, &size.x, &size.y,
                          &offset.x, &offset.y),
        [](unsigned char* pixels) { stbtt_FreeSDF(pixels, nullptr); });
    if (!field) return entry->second;

    if (pen_.x + size.x > kAtlasSide) pen_ = {0, pen_.y + std::exchange(row_height_, 0)};
    if (glm::any(glm::greaterThan(pen_ + size, glm::ivec2(kAtlasSide))))
        throw InputError("the texts use more than {} different letters", glyphs_.size());
    for (int y = 0; y < size.y; ++y) std::copy_n(field.get() + y * size.x, size.x, &pixels_.at(pen_.x, pen_.y + y));
    entry->second = {(Vec2(offset) + Vec2(size) / 2.0f) * Vec2(1, -1) / kLinePixels, Vec2(size) / kLinePixels,
                     Vec4(pen_, pen_ + size) / float{kAtlasSide}};
    pen_.x += size.x + 1;
    row_height_ = std::max(row_height_, size.y + 1);
    texture_ = {};
    return entry->second;
}

std::vector<PlacedGlyph> GlyphAtlas::lay_out(const Text& text, Resources& resources) {
    const Font& font = font_of(text, resources);
    std::vector<std::string> lines = split(resources.get<Labels>()[text.string], '\n');
    if (lines.back().empty()) lines.pop_back();
    std::vector<PlacedGlyph> placed;
    Vec2 pen(0, static_cast<float>(lines.size()) / 2 - font.ascent);
    for (const std::string& line : lines) {
        const std::size_t first = placed.size();
        int previous = 0;
        for (const char32_t letter : code_points(line)) {
            const int index = stbtt_FindGlyphIndex(&font.info, static_cast<int>(letter));
            pen.x += static_cast<float>(stbtt_GetGlyphKernAdvance(&font.info, std::exchange(previous, index), index)) *
                     font.scale;
            if (const PlacedGlyph& glyph = glyph_of(font, index); glyph.size.x > 0)
                placed.emplace_back(glyph).center += pen;
            int advance = 0;
            stbtt_GetGlyphHMetrics(&font.info, index, &advance, nullptr);
            pen.x += static_cast<float>(advance) * font.scale;
        }
        for (std::size_t i = first; i < placed.size(); ++i)
            placed[i].center.x -= pen.x * std::array{0.5f, 0.0f, 1.0f}.at(static_cast<std::size_t>(text.align));
        pen = {0, pen.y - 1};
    }
    return placed;
}

const SampledTexture& GlyphAtlas::texture() {
    if (!texture_) texture_ = {device_, pixels_, gpu::Format::r8, {}};
    return texture_;
}

}  // namespace helio
