#pragma once

#include "engine/assets/clip.h"
#include "engine/assets/image.h"
#include "engine/assets/model.h"

namespace helio {

// These throw the cause alone. The engine adds the file's name.

Model import_model(const std::filesystem::path& path);
Clip import_clip(const std::filesystem::path& path);
Panorama import_exr(const std::filesystem::path& path);

/// PNG, JPEG, BMP, TGA or GIF, of any channels and depth.
Image import_image(std::string_view bytes);

/// Radiance HDR, or any of the above as sRGB.
Panorama import_panorama(std::string_view bytes);

/// The brightness of any of those.
Raster<std::uint16_t> import_heights(std::string_view bytes);

}  // namespace helio
