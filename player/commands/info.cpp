#include "engine/app/engine.h"
#include "engine/assets/decoder_link.h"
#include "engine/core/child_process.h"
#include "player/build_info.h"
#include "player/commands/commands.h"
#include "player/measure/machine.h"
#include "player/terminal.h"

namespace helio {

Status info_command(const Registry& registry) {
    const auto show = [](std::string_view name, const std::string& value) {
        print(fmt::format("{:10}{}\n", name, value));
    };
    const BuildInfo build = this_build();
    show("Version", fmt::format("{} ({}, {})", build.version, build.commit, build.type));
    show("Player", this_program());
    show("Decoder", decoder_program());
    show("Scenes", shipped_scene_folder());
    show("Processor", fmt::format("{}, {} cores", cpu_name(), Jobs::cores()));

    const Engine engine(load_scene({.text = "{}"}, registry), registry,
                        {.display = Display::off_screen, .compile_ahead = false});
    const gpu::DeviceInfo& device = engine.device_info();
    show("Renderer", device.renderer + ", off screen");
    show("Driver", device.driver);
    show("Limits", fmt::format("{} pixels a side, {} samples, {} bindless textures", device.largest_texture,
                               device.most_samples, device.bindless ? "with" : "without"));
    return Status::done;
}

}  // namespace helio
