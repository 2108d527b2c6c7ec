#include "engine/assets/asset_files.h"

#include "engine/assets/decoder_link.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"

namespace helio {
namespace {

namespace fs = std::filesystem;

std::string key_of(const fs::path& path) {
    std::error_code unknown;
    const fs::path canonical = fs::canonical(path, unknown);
    return unknown ? path : canonical;
}

Hashed<Image> hashed_image(std::string_view bytes, const std::string& name, const Loader::Cancelled& cancelled) {
    return {decode<Image>(Content::image, bytes, name, cancelled), Hash().add(bytes).value()};
}

}  // namespace

Asset<Model> request_model(Loader& loader, const fs::path& path) {
    return loader.load<Model>(key_of(path), Loader::Priority::high, [path](const Loader::Cancelled& cancelled) {
        return decode<Model>(Content::model, path.native(), path, cancelled);
    });
}

Asset<Hashed<Image>> request_image(Loader& loader, const fs::path& path) {
    return loader.load<Hashed<Image>>(
        key_of(path), Loader::Priority::normal,
        [path](const Loader::Cancelled& cancelled) { return hashed_image(read_file(path), path, cancelled); });
}

Asset<Hashed<Image>> request_image(Loader& loader, const fs::path& model_path, const Asset<Model>& model,
                                   std::size_t picture) {
    const Model::Picture& wanted = model.get().pictures.at(picture);
    if (!wanted.path.empty()) return request_image(loader, wanted.path);
    return loader.load<Hashed<Image>>(
        fmt::format("{}/{}", key_of(model_path), picture), Loader::Priority::normal,
        [bytes = wanted.bytes, name = wanted.name + " in " + model_path.string()](const Loader::Cancelled& cancelled) {
            return hashed_image(bytes, name, cancelled);
        });
}

Asset<Hashed<Raster<float>>> request_heights(Loader& loader, const fs::path& path) {
    return loader.load<Hashed<Raster<float>>>(
        key_of(path), Loader::Priority::high, [path](const Loader::Cancelled& cancelled) {
            const std::string bytes = read_file(path);
            const auto levels = decode<Raster<std::uint16_t>>(Content::heights, bytes, path, cancelled);
            Raster<float> heights(levels.size);
            std::transform(levels.pixels.begin(), levels.pixels.end(), heights.pixels.begin(),
                           [](std::uint16_t level) { return static_cast<float>(level) / 65535; });
            return Hashed<Raster<float>>{std::move(heights), Hash().add(bytes).value()};
        });
}

Asset<Hashed<Clip>> request_clip(Loader& loader, const fs::path& path) {
    return loader.load<Hashed<Clip>>(
        key_of(path), Loader::Priority::normal, [path](const Loader::Cancelled& cancelled) {
            const std::uint64_t hash = Hash().add(read_file(path)).value();
            return Hashed<Clip>{decode<Clip>(Content::sound, path.native(), path, cancelled), hash};
        });
}

Asset<Hashed<Panorama>> request_panorama(Loader& loader, const fs::path& path) {
    return loader.load<Hashed<Panorama>>(
        key_of(path), Loader::Priority::high, [path](const Loader::Cancelled& cancelled) {
            constexpr std::string_view kExrMagic = "\x76\x2f\x31\x01";
            constexpr float kBrightest = 1e9f;
            constexpr int kWidest = 4096;  // 128 MB on the device

            const std::string bytes = read_file(path);
            Panorama panorama = bytes.starts_with(kExrMagic)
                                    ? decode<Panorama>(Content::exr, path.native(), path, cancelled)
                                    : decode<Panorama>(Content::panorama, bytes, path, cancelled);
            for (Vec4& pixel : panorama.pixels)
                pixel =
                    glm::mix(Vec4(0), glm::min(pixel, kBrightest), glm::greaterThan(pixel, Vec4(0)));  // drops NaN too
            if (panorama.size.width > kWidest) panorama = resized(panorama, {kWidest, kWidest / 2});
            return Hashed<Panorama>{std::move(panorama), Hash().add(bytes).value()};
        });
}

}  // namespace helio
