#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>

#include "decoder/allowance.h"
#include "decoder/import.h"
#include "engine/core/error.h"

namespace helio {

Panorama import_exr(const std::filesystem::path& path) {
    allow_for(std::filesystem::file_size(path));
    Imf::InputFile file(path.c_str());
    const Imath::Box2i window = file.header().dataWindow();
    allow_for_pixels(std::int64_t{window.max.x} - window.min.x + 1, std::int64_t{window.max.y} - window.min.y + 1);
    const Imf::ChannelList& channels = file.header().channels();
    const bool is_gray = channels.findChannel("R") == nullptr;
    if (is_gray && (channels.findChannel("Y") == nullptr || channels.findChannel("RY") != nullptr)) {
        throw InputError("it has neither R, G and B channels nor Y alone");
    }

    // OpenEXR's RGBA interface would round to half floats, which a sun overflows.
    Panorama panorama({window.max.x - window.min.x + 1, window.max.y - window.min.y + 1}, Vec4(1));
    Imf::FrameBuffer buffer;
    for (int channel = 0; channel < (is_gray ? 1 : 3); ++channel) {
        buffer.insert(is_gray ? "Y" : std::string(1, "RGB"[channel]),
                      Imf::Slice::Make(Imf::FLOAT, &panorama.pixels[0][channel], window, sizeof(Vec4)));
    }
    file.setFrameBuffer(buffer);
    file.readPixels(window.min.y, window.max.y);
    if (is_gray) {
        for (Vec4& pixel : panorama.pixels) pixel.g = pixel.b = pixel.r;
    }
    return panorama;
}

}  // namespace helio
