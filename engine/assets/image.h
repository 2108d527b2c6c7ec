#pragma once

#include <glm/gtc/type_precision.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/math.h"

namespace helio {

/// Rows of pixels from the top down.
template <class Pixel>
struct Raster {
    Size size;
    std::vector<Pixel> pixels;

    Raster() = default;
    explicit Raster(Size extent, const Pixel& fill = Pixel(0)) : size(extent), pixels(extent.area(), fill) {}

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
};

using Rgba8 = glm::u8vec4;
using Image = Raster<Rgba8>;

/// PNG, JPEG, BMP, TGA or GIF, of any channels and depth. Throws an InputError that names `name` and the cause.
Image decode_image(std::string_view bytes, const std::string& name);
Image load_image(const std::filesystem::path& path);

std::string encode_png(const Image& image);
std::string encode_jpeg(const Image& image);

/// An sRGB picture, made smaller if it has a longer side than this.
Image shrunk_to_fit(const Image& image, int longest_side);

}  // namespace helio
