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

/// `paint` gets each pixel's centre, from (0, 0) at the top left to (1, 1).
template <class Pixel, class Paint>
Raster<Pixel> draw_raster(Size size, const Paint& paint) {
    Raster<Pixel> raster(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            raster.at(x, y) = paint((Vec2(x, y) + 0.5f) / Vec2(size.width, size.height));
    }
    return raster;
}

using Rgba8 = glm::u8vec4;
using Image = Raster<Rgba8>;

/// Linear light from every direction, by longitude and latitude.
using Panorama = Raster<Vec4>;

/// PNG, JPEG, BMP, TGA or GIF, of any channels and depth. Throws an InputError that names the file and the cause.
Image load_image(const std::filesystem::path& path);

Image resized(const Image& image, Size size, bool srgb);
Panorama resized(const Panorama& panorama, Size size);

std::string encode_png(const Image& image);
std::string encode_jpeg(const Image& image);

/// An sRGB picture, made smaller if it has a longer side than this.
Image shrunk_to_fit(const Image& image, int longest_side);

}  // namespace helio
