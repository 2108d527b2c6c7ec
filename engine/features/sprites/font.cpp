#include "engine/features/sprites/font.h"

#include <freetype/freetype.h>
#include <freetype/ftmodapi.h>

#include <algorithm>

#include "engine/core/error.h"

namespace helio {

static FT_Library start_freetype() {
    constexpr FT_Int kSpread = 4;
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    for (const char* module : {"sdf", "bsdf"}) FT_Property_Set(library, module, "spread", &kSpread);
    return library;
}

Font::Font(std::string bytes, const std::string& name)
    : bytes_(std::move(bytes)), library_(start_freetype(), FT_Done_FreeType) {
    const auto* const data = reinterpret_cast<const FT_Byte*>(bytes_.data());
    FT_Size_RequestRec size{.type = FT_SIZE_REQUEST_TYPE_REAL_DIM, .height = static_cast<FT_Long>(kLinePixels * 64)};
    if (FT_New_Memory_Face(library_.get(), data, std::ssize(bytes_), 0, &face_) != 0 || !FT_IS_SCALABLE(face_) ||
        face_->ascender <= face_->descender || FT_Request_Size(face_, &size) != 0) {
        throw InputError("cannot read the font {}: it is damaged, or not a TrueType or OpenType file", name);
    }
    units_in_line_ = static_cast<float>(face_->ascender - face_->descender);
}

float Font::ascent() const {
    return static_cast<float>(face_->ascender) / units_in_line_;
}

unsigned Font::index_of(char32_t letter) const {
    return FT_Get_Char_Index(face_, letter);
}

float Font::kerning(unsigned left, unsigned right) const {
    FT_Vector gap{};
    FT_Get_Kerning(face_, left, right, FT_KERNING_UNSCALED, &gap);
    return static_cast<float>(gap.x) / units_in_line_;
}

Font::Glyph Font::draw(unsigned index) const {
    constexpr FT_Pos kLargest = 512 * 64;
    if (FT_Load_Glyph(face_, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP | FT_LOAD_LINEAR_DESIGN) != 0) return {};
    FT_GlyphSlot slot = face_->glyph;
    Glyph glyph{.advance = static_cast<float>(slot->linearHoriAdvance) / units_in_line_};
    if (slot->outline.n_points == 0 || std::max(slot->metrics.width, slot->metrics.height) > kLargest) return glyph;

    // Outlines that overlap have edges within the letter, so their distances are taken from a bitmap.
    if ((slot->outline.flags & FT_OUTLINE_OVERLAP) != 0) FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_SDF) != 0) return glyph;
    const FT_Bitmap& bitmap = slot->bitmap;
    glyph.field = Raster<std::uint8_t>({static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)});
    for (int y = 0; y < glyph.field.size.height; ++y)
        std::copy_n(bitmap.buffer + y * bitmap.pitch, bitmap.width, &glyph.field.at(0, y));
    glyph.corner = Vec2(slot->bitmap_left, slot->bitmap_top) / kLinePixels;
    return glyph;
}

}  // namespace helio
