#include <stb_image.h>

#include <cstring>
#include <memory>

#include "decoder/allowance.h"
#include "decoder/import.h"
#include "engine/core/color.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace helio {

/// `load` is one of stb's loaders from memory.
template <class Pixel, class Load>
static Raster<Pixel> load_with_stb(std::string_view bytes, int channels, const Load& load) {
    if (is_lfs_pointer(bytes)) throw InputError("{}", kLfsAdvice);
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    Size size;
    const bool has_size = stbi_info_from_memory(data, length, &size.width, &size.height, nullptr) != 0;
    allow_for(bytes.size());
    allow_for_pixels(std::abs(std::int64_t{size.width}), std::abs(std::int64_t{size.height}));

    const std::unique_ptr<void, void (*)(void*)> pixels(
        has_size ? load(data, length, &size.width, &size.height, nullptr, channels) : nullptr, stbi_image_free);
    if (!pixels || size.empty()) throw InputError("it is damaged, or not a PNG, JPEG, BMP, TGA, GIF or HDR file");
    Raster<Pixel> raster;
    raster.size = size;
    raster.pixels.assign(static_cast<const Pixel*>(pixels.get()),
                         static_cast<const Pixel*>(pixels.get()) + size.area());
    return raster;
}

Image import_image(std::string_view bytes) {
    return load_with_stb<Rgba8>(bytes, 4, stbi_load_from_memory);
}

Panorama import_panorama(std::string_view bytes) {
    if (bytes.starts_with("#?")) return load_with_stb<Vec4>(bytes, 4, stbi_loadf_from_memory);
    const Image image = import_image(bytes);
    std::array<float, 256> linear{};
    for (std::size_t level = 0; level < 256; ++level)
        linear[level] = Color::gray(static_cast<float>(level) / 255).linear().x;
    Panorama panorama(image.size);
    std::transform(image.pixels.begin(), image.pixels.end(), panorama.pixels.begin(),
                   [&](Rgba8 p) { return Vec4(linear[p.r], linear[p.g], linear[p.b], 1); });
    return panorama;
}

Raster<std::uint16_t> import_heights(std::string_view bytes) {
    auto levels = load_with_stb<std::uint16_t>(bytes, 1, stbi_load_16_from_memory);
    if (std::min(levels.size.width, levels.size.height) < 2) throw InputError("it needs at least 2x2 pixels");
    return levels;
}

}  // namespace helio
