#pragma once

#include <memory>
#include <string>

#include "engine/assets/image.h"

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace helio {

/// A TrueType or OpenType font, measured in lines.
class Font {
public:
    static constexpr float kLinePixels = 48;

    struct Glyph {
        Raster<std::uint8_t> field;  ///< Distances: 128 at the edge, and 32 more for each pixel inward. May be empty.
        Vec2 corner{0};              ///< The field's top left, from the pen on the baseline, with +Y up.
        float advance = 0;
    };

    /// Throws an InputError that names `name` if the bytes are no font.
    Font(std::string bytes, const std::string& name);

    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;

    float ascent() const;
    unsigned index_of(char32_t letter) const;
    float kerning(unsigned left, unsigned right) const;

    /// A damaged one is empty.
    Glyph draw(unsigned index) const;

private:
    std::string bytes_;
    std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
    FT_FaceRec_* face_ = nullptr;  // ends with the library
    float units_in_line_ = 1;
};

}  // namespace helio
