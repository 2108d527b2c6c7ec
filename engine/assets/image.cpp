#include "engine/assets/image.h"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "engine/core/color.h"
#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/core/text.h"

namespace helio {

/// `load` is one of stb's loaders from memory.
template <class Pixel, class Load>
static Raster<Pixel> decode(std::string_view bytes, const std::string& name, int channels, const Load& load) {
    constexpr int kLongestSide = 16385;
    Size size;
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &size.width,
                          &size.height, nullptr);
    if (std::max(size.width, std::abs(size.height)) > kLongestSide) {
        throw InputError("cannot read the image {}: it has {}x{} pixels, and the limit is {} along a side", name,
                         size.width, size.height, kLongestSide);
    }
    const std::unique_ptr<void, void (*)(void*)> pixels(
        load(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &size.width, &size.height,
             nullptr, channels),
        stbi_image_free);
    if (is_lfs_pointer(bytes)) throw InputError("cannot read the image {}: {}", name, kLfsAdvice);
    if (!pixels || size.empty()) {
        throw InputError("cannot read the image {}: it is damaged, or not a PNG, JPEG, BMP, TGA, GIF or HDR file",
                         name);
    }
    Raster<Pixel> raster(size);
    std::memcpy(static_cast<void*>(raster.pixels.data()), pixels.get(), size.area() * sizeof(Pixel));
    return raster;
}

Image decode_image(std::string_view bytes, const std::string& name) {
    return decode<Rgba8>(bytes, name, 4, stbi_load_from_memory);
}

Panorama decode_panorama(std::string_view bytes, const std::string& name) {
    if (bytes.starts_with("#?")) return decode<Vec4>(bytes, name, 4, stbi_loadf_from_memory);
    const Image image = decode_image(bytes, name);
    std::array<float, 256> linear{};
    for (std::size_t level = 0; level < 256; ++level)
        linear[level] = Color::gray(static_cast<float>(level) / 255).linear().x;
    Panorama panorama(image.size);
    std::transform(image.pixels.begin(), image.pixels.end(), panorama.pixels.begin(),
                   [&](Rgba8 p) { return Vec4(linear[p.r], linear[p.g], linear[p.b], 1); });
    return panorama;
}

Raster<float> decode_heights(std::string_view bytes, const std::string& name) {
    const auto levels = decode<std::uint16_t>(bytes, name, 1, stbi_load_16_from_memory);
    if (std::min(levels.size.width, levels.size.height) < 2)
        throw InputError("the heightmap {} needs at least 2x2 pixels", name);
    Raster<float> heights(levels.size);
    std::transform(levels.pixels.begin(), levels.pixels.end(), heights.pixels.begin(),
                   [](std::uint16_t level) { return static_cast<float>(level) / 65535; });
    return heights;
}

Image resized(const Image& image, Size size, bool srgb) {
    Image result(size);
    stbir_resize_uint8_generic(&image.pixels[0].r, image.size.width, image.size.height, 0, &result.pixels[0].r,
                               size.width, size.height, 0, 4, 3, STBIR_FLAG_ALPHA_PREMULTIPLIED, STBIR_EDGE_CLAMP,
                               STBIR_FILTER_DEFAULT, srgb ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR, nullptr);
    return result;
}

Panorama resized(const Panorama& panorama, Size size) {
    Panorama result(size);
    // A box, since a sharper filter rings below zero around a sun.
    stbir_resize_float_generic(&panorama.pixels[0].r, panorama.size.width, panorama.size.height, 0, &result.pixels[0].r,
                               size.width, size.height, 0, 4, STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP,
                               STBIR_FILTER_BOX, STBIR_COLORSPACE_LINEAR, nullptr);
    return result;
}

Image load_image(const std::filesystem::path& path) {
    return decode_image(read_file(path), path.string());
}

static void append_bytes(void* bytes, void* data, int size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
}

Image shrunk_to_fit(const Image& image, int longest_side) {
    const int longest = std::max(image.size.width, image.size.height);
    if (longest <= longest_side) return image;
    return resized(image,
                   {std::max(1, image.size.width * longest_side / longest),
                    std::max(1, image.size.height * longest_side / longest)},
                   true);
}

std::string encode_jpeg(const Image& image) {
    constexpr int kQuality = 85;
    std::string bytes;
    stbi_write_jpg_to_func(append_bytes, &bytes, image.size.width, image.size.height, 4, image.pixels.data(), kQuality);
    return bytes;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    if (stbi_write_png_to_func(append_bytes, &bytes, image.size.width, image.size.height, 4, image.pixels.data(), 0) ==
        0) {
        throw MachineError("out of memory for a PNG of {}x{}", image.size.width, image.size.height);
    }
    return bytes;
}

}  // namespace helio
