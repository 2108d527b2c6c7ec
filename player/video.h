#pragma once

#include "engine/assets/image.h"
#include "engine/core/child_process.h"
#include "engine/core/files.h"

namespace helio {

enum class VideoFormat { mp4, webm, gif };

/// Encodes pictures through ffmpeg. The file appears, or is replaced, only in `finish`.
/// Throws a MachineError if ffmpeg is missing or fails.
class VideoWriter {
public:
    VideoWriter(const std::filesystem::path& path, VideoFormat format, Size size, int frames_a_second);

    void add(const Image& picture);

    /// The sound is stereo at Mixer::kRate. A GIF has none.
    void finish(const std::vector<float>& sound);

private:
    void start(const std::vector<std::string>& arguments);
    void await();

    VideoFormat format_;
    DraftFolder drafts_;
    std::optional<ChildProcess> ffmpeg_;
};

}  // namespace helio
