// heliodor-decoder model|sound|panorama FILE
// Decodes one file for the engine, which reads the result as engine/assets/decoder_format.h describes.

#include <unistd.h>

#include <cstdio>

#include "decoder/allowance.h"
#include "decoder/import.h"
#include "engine/assets/decoder_format.h"
#include "engine/core/text.h"

namespace helio {

static std::string answer(std::string_view kind, const char* path) {
    try {
        ByteWriter writer;
        if (kind == "model") {
            Model model = import_model(path);
            writer(model);
        } else if (kind == "sound") {
            Clip clip = import_clip(path);
            writer(clip);
        } else {
            Panorama panorama = import_exr(path);
            writer(panorama);
        }
        return fmt::format("ok {}\n{}", writer.bytes.size(), writer.bytes);
    } catch (const std::bad_alloc&) {
        return "error decoding it ran out of memory; the file may be damaged\n";
    } catch (const std::exception& failure) {
        return fmt::format("error {:.500}\n", printable(failure.what()));
    }
}

}  // namespace helio

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("This program decodes files for Heliodor's player, which starts it when it needs it.\n", stderr);
        return 2;
    }
    // Libraries print things. None of that may get into the answer.
    std::FILE* const output = ::fdopen(::dup(STDOUT_FILENO), "wb");
    if (output == nullptr || std::freopen("/dev/null", "w", stdout) == nullptr) return 3;

    helio::allow_for(0);
    const std::string bytes = helio::decoder_version() + " " + helio::answer(argv[1], argv[2]);
    ::alarm(0);
    return std::fwrite(bytes.data(), 1, bytes.size(), output) == bytes.size() && std::fclose(output) == 0 ? 0 : 3;
}
