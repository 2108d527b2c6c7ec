#include "engine/app/engine.h"
#include "engine/assets/image_difference.h"
#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/features/sound/mixer.h"
#include "player/commands/commands.h"
#include "player/terminal.h"

namespace helio {

static Status judge(const Image& picture, const Image& reference, const std::string& name,
                    std::optional<float> tolerance) {
    // Room for another driver's rounding, and for a few edge pixels that fall the other way.
    constexpr double kDefaultMean = 1;
    constexpr double kMostChanged = 0.005;

    if (picture.size != reference.size) {
        print(fmt::format("differs from {}: the picture is {}x{}, and the reference {}x{}\n", name, picture.size.width,
                          picture.size.height, reference.size.width, reference.size.height));
        return Status::failed_check;
    }
    const ImageDifference difference = image_difference(picture, reference);
    if (difference.compared == 0) throw InputError("the reference {} has no opaque pixel to compare", name);
    const bool matches = tolerance ? difference.mean <= *tolerance
                                   : difference.mean <= kDefaultMean && difference.changed <= kMostChanged;
    print(fmt::format("{} {}: mean difference {:.3f} of 255, {:.2f}% of pixels changed\n",
                      matches ? "matches" : "differs from", name, difference.mean, difference.changed * 100));
    return matches ? Status::done : Status::failed_check;
}

/// The sound from the start until `--time`.
static Status render_sound(const RenderOptions& options, const Registry& registry) {
    const auto time = parse_argument<Duration>("--time", options.time, {0, 3600});
    if (time.ticks() == 0) throw InputError("say how long the sound is, as in --time 5s");
    Engine engine(load_scene_argument(options.scene, options.scene_options, registry, Lacking::warns), registry,
                  {.display = Display::none, .threads = options.scene_options.threads_used(), .mixes = true});
    engine.skip(time.ticks());
    write_wav(options.output, engine.take_sound());
    return Status::done;
}

Status render_command(const RenderOptions& options, const Registry& registry) {
    if (lowercase(options.output).ends_with(".wav")) return render_sound(options, registry);
    if (options.output.empty() && options.reference.empty())
        throw InputError("name the picture to write, as in -o picture.png");
    if (!options.output.empty() && !lowercase(options.output).ends_with(".png"))
        throw InputError("the output must end in .png, unlike '{}'", options.output);
    const auto time = parse_argument<Duration>("--time", options.time);
    std::optional<float> tolerance;
    if (!options.tolerance.empty()) tolerance = parse_argument<float>("--tolerance", options.tolerance, {0, 255});
    std::error_code missing;
    if (std::filesystem::equivalent(options.output, options.reference, missing))
        throw InputError("-o would overwrite the reference {}", options.reference);
    const Image reference = options.reference.empty() ? Image() : load_image(options.reference);

    Engine engine(load_scene_argument(options.scene, options.scene_options, registry, Lacking::warns), registry,
                  {Display::off_screen, options.scene_options.threads_used(), false});
    engine.skip(time.ticks());
    const Image picture = engine.picture();
    if (!options.output.empty()) write_file(options.output, encode_png(picture));
    return options.reference.empty() ? Status::done : judge(picture, reference, options.reference, tolerance);
}

}  // namespace helio
