#include <algorithm>
#include <sndfile.hh>

#include "decoder/allowance.h"
#include "decoder/import.h"
#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/core/text.h"

namespace helio {

Clip import_clip(const std::filesystem::path& path) {
    constexpr sf_count_t kBlock = 1 << 16;
    constexpr std::size_t kMostSamples = 1 << 28;  // three quarters of an hour in stereo

    const std::string bytes = read_file(path);
    if (is_lfs_pointer(bytes)) throw InputError("{}", kLfsAdvice);
    allow_for(bytes.size());
    SndfileHandle file(path.string());
    if (file.error() != 0) throw InputError("it is damaged, or not a WAV, Ogg, FLAC or MP3 file ({})", file.strError());

    // The length in a header can't be trusted, so read until it ends.
    Clip clip{file.samplerate(), file.channels()};
    for (sf_count_t got = kBlock; got == kBlock;) {
        const std::size_t done = clip.samples.size();
        if (done > kMostSamples) throw InputError("it has more than {} samples", kMostSamples);
        clip.samples.resize(done + static_cast<std::size_t>(kBlock * clip.channels));
        got = file.readf(&clip.samples[done], kBlock);
        clip.samples.resize(done + static_cast<std::size_t>(got * clip.channels));
    }
    if (clip.samples.empty()) throw InputError("it holds no sound");
    for (float& sample : clip.samples) sample = std::isfinite(sample) ? std::clamp(sample, -1.0f, 1.0f) : 0;
    return clip;
}

}  // namespace helio
