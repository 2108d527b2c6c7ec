#include "player/commands/commands.h"
#include "player/terminal.h"

namespace helio {

Status schema_command(bool markdown, const Registry& registry) {
    constexpr const char* kHeading =
        "# Scene reference\n\nEvery key of a scene file. `player schema --markdown` prints this page, and\n"
        "[Writing scenes](scenes.md) explains the forms of values.\n";
    print(markdown ? kHeading + scene_reference(registry) : scene_json_schema(registry));
    return Status::done;
}

}  // namespace helio
