#pragma once

#include "engine/assets/clip.h"
#include "engine/assets/image.h"
#include "engine/assets/model.h"

namespace helio {

// These throw the cause alone. The engine adds the file's name.

Model import_model(const std::filesystem::path& path);
Clip import_clip(const std::filesystem::path& path);
Panorama import_exr(const std::filesystem::path& path);

}  // namespace helio
