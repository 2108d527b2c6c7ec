#include "engine/assets/image.h"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

#include "engine/core/error.h"
#include "engine/core/files.h"

namespace helio {

Image decode_image(std::string_view bytes, const std::string& name) {
    Size size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &size.width, &size.height, nullptr, 4),
        stbi_image_free);
    if (!pixels) throw InputError("cannot read the image {}: {}", name, stbi_failure_reason());
    Image image(size);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), size.area() * sizeof(Rgba8));
    return image;
}

Image load_image(const std::filesystem::path& path) {
    return decode_image(read_file(path), path.string());
}

static void append(void* bytes, void* data, int size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
}

Image shrunk_to_fit(const Image& image, int longest_side) {
    const int longest = std::max(image.size.width, image.size.height);
    if (longest <= longest_side) return image;
    Image small({std::max(1, image.size.width * longest_side / longest),
                 std::max(1, image.size.height * longest_side / longest)});
    stbir_resize_uint8_srgb(&image.pixels[0].r, image.size.width, image.size.height, 0, &small.pixels[0].r,
                            small.size.width, small.size.height, 0, 4, 3, 0);
    return small;
}

std::string encode_jpeg(const Image& image) {
    constexpr int kQuality = 85;
    std::string bytes;
    stbi_write_jpg_to_func(append, &bytes, image.size.width, image.size.height, 4, image.pixels.data(), kQuality);
    return bytes;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    if (stbi_write_png_to_func(append, &bytes, image.size.width, image.size.height, 4, image.pixels.data(), 0) == 0) {
        throw MachineError("out of memory for a PNG of {}x{}", image.size.width, image.size.height);
    }
    return bytes;
}

}  // namespace helio
