#include "player/video.h"

#include "engine/core/text.h"
#include "engine/features/sound/mixer.h"

namespace helio {

/// Players take H.264 and VP9 in 4:2:0, which needs even sides, and guess the colours unless they are told.
static std::string picture_options(VideoFormat format) {
    if (format == VideoFormat::gif) return "-c:v ffv1";  // lossless, until the palette is known
    return std::string(format == VideoFormat::mp4 ? "-c:v libx264 -crf 18 -preset fast"
                                                  : "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1") +
           " -vf "
           "pad=ceil(iw/2)*2:ceil(ih/"
           "2)*2,scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_int,format=yuv420p"
           " -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
}

VideoWriter::VideoWriter(const std::filesystem::path& path, VideoFormat format, Size size, int frames_a_second)
    : format_(format), drafts_(path) {
    start(split(fmt::format("-f rawvideo -pixel_format rgb0 -video_size {}x{} -framerate {} -i - {} -f {} @pictures",
                            size.width, size.height, frames_a_second, picture_options(format),
                            format == VideoFormat::gif ? "nut" : "mp4"),
                ' '));
}

/// An argument `@name` stands for a draft. The user's own path never reaches ffmpeg, which reads patterns into names.
void VideoWriter::start(const std::vector<std::string>& arguments) {
    std::vector<std::string> all{"ffmpeg", "-loglevel", "error", "-nostdin"};
    for (const std::string& word : arguments)
        all.push_back(word.starts_with('@') ? "file:" + (drafts_ / word.substr(1)).string() : word);
    try {
        ffmpeg_.emplace(all);
    } catch (const InputError& failure) {
        throw MachineError("{}; install it for videos, or write a .png for each frame", failure.what());
    }
}

void VideoWriter::await() {
    const ChildProcess::Exit exit = ffmpeg_->wait();
    if (exit.status != 0 || exit.signal != 0) throw MachineError("ffmpeg {}, so no video was written", exit.text());
}

void VideoWriter::add(const Image& picture) {
    if (ffmpeg_->send({reinterpret_cast<const char*>(picture.pixels.data()), picture.pixels.size() * sizeof(Rgba8)}))
        return;
    throw MachineError("ffmpeg {}, so no video was written", ffmpeg_->wait().text());
}

void VideoWriter::finish(const std::vector<float>& sound) {
    const auto run = [&](const std::string& arguments) {
        start(split(arguments, ' '));
        await();
    };
    await();
    if (format_ == VideoFormat::gif) {
        run("-i @pictures -vf palettegen -c:v png -f image2pipe @palette");
        run("-i @pictures -f png_pipe -i @palette -lavfi paletteuse -f gif @video");
    } else {
        write_wav(drafts_ / "sound", sound);
        run(fmt::format("-i @pictures -i @sound -c:v copy -b:a 192k {} @video",
                        format_ == VideoFormat::mp4 ? "-c:a aac -movflags +faststart -f mp4" : "-c:a libopus -f webm"));
    }
    drafts_.publish("video");
}

}  // namespace helio
