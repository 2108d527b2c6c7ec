#include "engine/core/files.h"
#include "engine/core/text.h"
#include "player/commands/commands.h"
#include "player/terminal.h"

namespace helio {

constexpr const char* kSchemaFile = "heliodor.schema.json";

constexpr const char* kFirstScene =
    R"(# Play it with `player run --watch`, and it follows as you edit. Drag to orbit; F1 shows frame times.
version: 1

params:                   # change one with --set cubes=500
  cubes: 40

camera: {position: [0, 4, 10], look_at: [0, 1, 0], control: orbit}
skybox: atmosphere        # it lights the scene too

materials:
  floor: {color: darkolivegreen, roughness: 1}
  paint: {count: 20, color: {random: {min: black, max: white}}}   # twenty variants

entities:
  - name: sun
    light: {direction: [-1, -2, -1], intensity: 3}
  - {mesh: plane, material: floor, scale: 30}
  - count: $cubes
    mesh: cube
    material: paint
    position: {random: {min: [-5, 0.5, -5], max: [5, 3, 5]}}
    spin: 45              # degrees a second
)";

Status init_command(const InitOptions& options, const Registry& registry) {
    const std::filesystem::path file = options.file;
    if (!lowercase(options.file).ends_with(".yaml") && !lowercase(options.file).ends_with(".yml"))
        throw InputError("a scene's name ends in .yaml, unlike '{}'", options.file);
    std::error_code unknown;
    if (std::filesystem::exists(std::filesystem::symlink_status(file, unknown)))
        throw InputError("{} exists already; name another file", options.file);
    write_file(file.parent_path() / kSchemaFile, scene_json_schema(registry));
    write_file(file, fmt::format("# yaml-language-server: $schema={}\n{}", kSchemaFile, kFirstScene));
    print(fmt::format("Wrote {0}, and {1} for editors. Try: player run --watch {0}\n", options.file, kSchemaFile));
    return Status::done;
}

}  // namespace helio
