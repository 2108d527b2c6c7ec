#include <regex>

#include "engine/app/engine.h"
#include "engine/core/clock.h"
#include "engine/core/text.h"
#include "engine/features/sound/mixer.h"
#include "player/commands/commands.h"
#include "player/reference_picture.h"
#include "player/terminal.h"
#include "player/video.h"

namespace helio {
namespace {

namespace fs = std::filesystem;

constexpr Range kUpToAnHour{0, 3600};

/// An engine that has played until `--time`.
class Shot : public Engine {
public:
    Shot(const RenderOptions& options, const Registry& registry, Display display, bool mixes)
        : Engine(load_scene_argument(options.scene, options.scene_options, registry, Lacking::warns), registry,
                 {display, options.scene_options.threads_used(), false, mixes}) {}

    /// Drops the sound on the way.
    void skip_silently(std::int64_t ticks) {
        for (std::int64_t tick = 0; tick < ticks; ++tick) {
            skip(1);
            take_sound();
        }
    }
};

Status render_picture(const RenderOptions& options, const Registry& registry) {
    const auto time = parse_argument<Duration>("--time", options.time);
    std::optional<float> tolerance;
    if (!options.tolerance.empty()) tolerance = parse_argument<float>("--tolerance", options.tolerance, {0, 255});
    const fs::path named = options.output.empty() ? fs::path(options.reference).filename() : fs::path(options.output);
    const fs::path difference_file = fs::path(named).replace_extension(".diff.png");
    for (const fs::path& written : {fs::path(options.output), difference_file}) {
        std::error_code missing;
        if (fs::equivalent(written, options.reference, missing))
            throw InputError("-o would overwrite the reference {}", options.reference);
    }
    std::optional<ReferencePicture> reference;
    if (!options.reference.empty()) reference.emplace(options.reference, tolerance);

    Shot shot(options, registry, Display::off_screen, false);
    if (!options.output.empty()) check_writable(options.output);
    shot.skip(time.ticks());
    const Image picture = shot.picture();
    if (!options.output.empty()) write_file(options.output, encode_png(picture));
    return !reference || reference->matches(picture, difference_file) ? Status::done : Status::failed_check;
}

/// Without `--duration` it is the sound from the start until `--time`.
Status render_sound(const RenderOptions& options, const Registry& registry) {
    const bool has_duration = !options.duration.empty();
    const auto time = parse_argument<Duration>("--time", options.time, kUpToAnHour);
    const auto length = has_duration ? parse_argument<Duration>("--duration", options.duration, kUpToAnHour) : time;
    if (length.ticks() == 0) throw InputError("say how long the sound is, as in --duration 5s");
    Shot shot(options, registry, Display::none, true);
    check_writable(options.output);
    shot.skip_silently(has_duration ? time.ticks() : 0);
    shot.skip(length.ticks());
    write_wav(options.output, shot.take_sound());
    return Status::done;
}

/// The number goes where the name has a `%04d`, and else before its ending.
fs::path numbered(const fs::path& name, std::int64_t number, std::int64_t last) {
    std::smatch found;
    const std::string stem = name.stem();
    const std::string own =
        std::regex_search(stem, found, std::regex("%(0[0-9])?d"))
            ? fmt::format("{}{:0{}}{}", found.prefix().str(), number, std::stoi("0" + found.str(1)),
                          found.suffix().str())
            : fmt::format("{}-{:0{}}", stem, number, std::max<std::size_t>(4, std::to_string(last).size()));
    return name.parent_path() / (own + name.extension().string());
}

Status render_frames(const RenderOptions& options, const Registry& registry, std::optional<VideoFormat> format) {
    if (options.duration.empty()) throw InputError("say how long the video is, as in --duration 5s");
    const auto time = parse_argument<Duration>("--time", options.time);
    const auto length = parse_argument<Duration>("--duration", options.duration, {0, kUpToAnHour.most, true});
    // Browsers slow a GIF down if its frames are shorter than 20 ms.
    const int rate =
        parse_argument<int>("--fps", options.fps, {1, format == VideoFormat::gif ? 50.0 : kTicksPerSecond});
    const std::int64_t frames = std::max<std::int64_t>(1, std::llround(length.seconds * rate));
    check_writable(options.output);

    Shot shot(options, registry, Display::off_screen, format && format != VideoFormat::gif);
    std::optional<VideoWriter> video;
    shot.skip_silently(time.ticks());
    defer_interrupts();
    if (format) video.emplace(options.output, *format, shot.size(), rate);

    ProgressLine progress;
    const double start = now_ms();
    for (std::int64_t frame = 1; frame <= frames && !interrupted(); ++frame) {
        const Image picture = shot.picture();
        video ? video->add(picture) : write_file(numbered(options.output, frame, frames), encode_png(picture));
        shot.skip(time.ticks() + (frame * kTicksPerSecond + rate / 2) / rate - shot.ticks());
        if (progress.due()) progress.show_share(frame, frames, now_ms() - start);
    }
    if (video && !interrupted()) video->finish(shot.take_sound());
    return Status::done;
}

}  // namespace

Status render_command(const RenderOptions& options, const Registry& registry) {
    const std::map<std::string, VideoFormat> videos{
        {".mp4", VideoFormat::mp4}, {".webm", VideoFormat::webm}, {".gif", VideoFormat::gif}};
    if (options.output.empty() && options.reference.empty())
        throw InputError("name the file to write, as in -o picture.png");
    const std::string ending =
        options.output.empty() ? ".png" : lowercase(fs::path(options.output).extension().string());
    if (ending == ".png" && options.duration.empty()) return render_picture(options, registry);
    if (ending != ".png" && ending != ".wav" && !videos.contains(ending))
        throw InputError("the output must end in .png, .mp4, .webm, .gif or .wav, unlike '{}'", options.output);
    if (!options.reference.empty()) throw InputError("--reference goes with a single .png");
    if (ending == ".wav") return render_sound(options, registry);
    return render_frames(options, registry, ending == ".png" ? std::nullopt : std::optional(videos.at(ending)));
}

}  // namespace helio
