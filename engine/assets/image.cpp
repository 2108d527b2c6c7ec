#include "engine/assets/image.h"

#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include "engine/assets/decoder_link.h"
#include "engine/core/error.h"
#include "engine/core/files.h"

namespace helio {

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
    return decode<Image>(Content::image, read_file(path, {.may_be_pipe = true}), path);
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
