// Decodes files for the engine, one after the other, as engine/assets/decoder_format.h describes.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "decoder/allowance.h"
#include "decoder/import.h"
#include "engine/assets/decoder_format.h"
#include "engine/core/text.h"

namespace helio {

static void answer(Content kind, const std::string& request, std::FILE* output) {
    const auto send = [&](auto content) {
        fmt::print(output, "{} ok\n", decoder_version());
        ByteStream{[&](std::span<std::byte> bytes) { std::fwrite(bytes.data(), 1, bytes.size(), output); }}(content);
    };
    try {
        // A model's size says less about its work than a picture's does.
        start_allowance(kind == Content::model ? 6 : 2);
        switch (kind) {
            case Content::model: return send(import_model(request));
            case Content::sound: return send(import_clip(request));
            case Content::exr: return send(import_exr(request));
            case Content::image: return send(import_image(request));
            case Content::panorama: return send(import_panorama(request));
            case Content::heights: return send(import_heights(request));
        }
    } catch (const std::bad_alloc&) {
        fmt::print(output, "{} error decoding it ran out of memory; the file may be damaged\n", decoder_version());
    } catch (const std::exception& failure) {
        fmt::print(output, "{} error {:.500}\n", decoder_version(), printable(failure.what()));
    }
}

}  // namespace helio

int main(int argc, char** argv) {
    if (argc != 2 || std::string_view(argv[1]) != "serve") {
        std::fputs("This program decodes files for Heliodor's player, which starts it when it needs it.\n", stderr);
        return 2;
    }
    // Libraries print things. None of that may get into an answer.
    std::FILE* const output = ::fdopen(::dup(STDOUT_FILENO), "wb");
    if (output == nullptr || std::freopen("/dev/null", "w", stdout) == nullptr) return 3;

    int kind = 0;
    for (std::size_t size = 0; (std::cin >> kind >> size).ignore();) {
        std::string request(size, '\0');
        if (!std::cin.read(request.data(), std::ssize(request))) return 2;
        helio::answer(static_cast<helio::Content>(kind), request, output);
        if (std::fflush(output) != 0) return 3;
    }
}
