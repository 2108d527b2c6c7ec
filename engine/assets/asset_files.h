#pragma once

// Each starts loading a file, unless it is loading or loaded already. An asset that can't be read throws an
// InputError that names the file and the cause.

#include "engine/assets/clip.h"
#include "engine/assets/image.h"
#include "engine/assets/loader.h"
#include "engine/assets/model.h"

namespace helio {

template <class Content>
struct Hashed {
    Content content;
    std::uint64_t hash = 0;  ///< Of the file's bytes.
};

Asset<Model> request_model(Loader& loader, const std::filesystem::path& path);

Asset<Hashed<Image>> request_image(Loader& loader, const std::filesystem::path& path);

/// One of a model's pictures, which must not be missing.
Asset<Hashed<Image>> request_image(Loader& loader, const std::filesystem::path& model_path, const Asset<Model>& model,
                                   std::size_t picture);

/// A picture's brightness from 0 to 1, with all 16 bits if it has them.
Asset<Hashed<Raster<float>>> request_heights(Loader& loader, const std::filesystem::path& path);

/// WAV, Ogg, FLAC or MP3.
Asset<Hashed<Clip>> request_clip(Loader& loader, const std::filesystem::path& path);

/// Radiance HDR, OpenEXR, or any ordinary picture.
Asset<Hashed<Panorama>> request_panorama(Loader& loader, const std::filesystem::path& path);

}  // namespace helio
