#include <sndfile.hh>

#include "engine/core/files.h"
#include "engine/features/sound/mixer.h"

namespace helio {

void write_wav(const std::filesystem::path& path, const std::vector<float>& samples) {
    const DraftFolder draft(path);
    SndfileHandle file(draft / "sound.wav", SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 2, Mixer::kRate);
    file.command(SFC_SET_CLIPPING, nullptr, SF_TRUE);
    if (file.error() != 0 || file.write(samples.data(), std::ssize(samples)) != std::ssize(samples))
        throw MachineError("cannot write {}: {}", path.string(), file.strError());
    file = {};
    draft.publish("sound.wav");
}

}  // namespace helio
