#include "engine/assets/asset_files.h"

#include <csignal>

#include "engine/assets/decoder_format.h"
#include "engine/core/child_process.h"
#include "engine/core/clock.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"

namespace helio {
namespace {

namespace fs = std::filesystem;

std::string key_of(const fs::path& path) {
    std::error_code unknown;
    const fs::path canonical = fs::canonical(path, unknown);
    return unknown ? path : canonical;
}

template <class T>
T decode_in_child(const std::string& kind, const fs::path& path, const Loader::Cancelled& cancelled) {
    const auto failure = [&](const std::string& cause) {
        return InputError("cannot read the {} {}: {}", kind, path.string(), cause);
    };
    ChildProcess decoder({decoder_program(), kind, path});
    std::optional<std::string> line;
    while (!line && !decoder.output_ended()) {
        if (cancelled()) throw failure("it is no longer wanted");
        line = decoder.read_line(now_ms() + 50);
    }
    if (!line) {
        const ChildProcess::Exit exit = decoder.wait();
        throw failure(exit.signal == SIGALRM ? "decoding it ran out of time; the file may be damaged"
                                             : fmt::format("its decoder {}; the file may be damaged", exit.text()));
    }
    const std::string error = decoder_version() + " error ";
    const std::string ok = decoder_version() + " ok ";
    if (line->starts_with(error)) throw failure(line->substr(error.size()));
    if (!line->starts_with(ok))
        throw MachineError("{} is from another build; keep each player beside its own", decoder_program());

    std::optional<std::string> bytes = decoder.read_bytes(std::stoull(line->substr(ok.size())));
    if (!bytes) throw failure("its decoder " + decoder.wait().text());
    ByteReader reader;
    reader.bytes = std::move(*bytes);
    T result;
    reader(result);
    return result;
}

Hashed<Image> hashed_image(std::string_view bytes, const std::string& name) {
    return {decode_image(bytes, name), Hash().add(bytes).value()};
}

}  // namespace

std::string decoder_program() {
    const fs::path beside = fs::path(this_program()).parent_path() / fs::path(HELIO_DECODER).filename();
    return fs::exists(beside) ? beside.string() : HELIO_DECODER;
}

Asset<Model> request_model(Loader& loader, const fs::path& path) {
    return loader.load<Model>(key_of(path), Loader::Priority::high, [path](const Loader::Cancelled& cancelled) {
        return decode_in_child<Model>("model", path, cancelled);
    });
}

Asset<Hashed<Image>> request_image(Loader& loader, const fs::path& path) {
    return loader.load<Hashed<Image>>(key_of(path), Loader::Priority::normal,
                                      [path](const Loader::Cancelled&) { return hashed_image(read_file(path), path); });
}

Asset<Hashed<Image>> request_image(Loader& loader, const fs::path& model_path, const Asset<Model>& model,
                                   std::size_t picture) {
    const Model::Picture& wanted = model.get().pictures.at(picture);
    if (!wanted.path.empty()) return request_image(loader, wanted.path);
    return loader.load<Hashed<Image>>(fmt::format("{}/{}", key_of(model_path), picture), Loader::Priority::normal,
                                      [bytes = wanted.bytes, name = wanted.name + " in " + model_path.string()](
                                          const Loader::Cancelled&) { return hashed_image(bytes, name); });
}

Asset<Hashed<Raster<float>>> request_heights(Loader& loader, const fs::path& path) {
    return loader.load<Hashed<Raster<float>>>(key_of(path), Loader::Priority::high, [path](const Loader::Cancelled&) {
        const std::string bytes = read_file(path);
        return Hashed<Raster<float>>{decode_heights(bytes, path), Hash().add(bytes).value()};
    });
}

Asset<Hashed<Clip>> request_clip(Loader& loader, const fs::path& path) {
    return loader.load<Hashed<Clip>>(key_of(path), Loader::Priority::normal,
                                     [path](const Loader::Cancelled& cancelled) {
                                         const std::uint64_t hash = Hash().add(read_file(path)).value();
                                         return Hashed<Clip>{decode_in_child<Clip>("sound", path, cancelled), hash};
                                     });
}

Asset<Hashed<Panorama>> request_panorama(Loader& loader, const fs::path& path) {
    return loader.load<Hashed<Panorama>>(
        key_of(path), Loader::Priority::high, [path](const Loader::Cancelled& cancelled) {
            constexpr std::string_view kExrMagic = "\x76\x2f\x31\x01";
            constexpr float kBrightest = 1e9f;
            constexpr int kWidest = 4096;  // 128 MB on the device

            const std::string bytes = read_file(path);
            Panorama panorama = bytes.starts_with(kExrMagic) ? decode_in_child<Panorama>("panorama", path, cancelled)
                                                             : decode_panorama(bytes, path);
            for (Vec4& pixel : panorama.pixels)
                pixel =
                    glm::mix(Vec4(0), glm::min(pixel, kBrightest), glm::greaterThan(pixel, Vec4(0)));  // drops NaN too
            if (panorama.size.width > kWidest) panorama = resized(panorama, {kWidest, kWidest / 2});
            return Hashed<Panorama>{std::move(panorama), Hash().add(bytes).value()};
        });
}

}  // namespace helio
