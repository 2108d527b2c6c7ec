#include "engine/core/log.h"
#include "player/commands/commands.h"
#include "player/terminal.h"

namespace helio {

Status check_command(const CheckOptions& options, const Registry& registry) {
    options.scene_options.threads_asked();
    Status status = Status::done;
    for (const std::string& argument : options.scenes) {
        try {
            double entities = 0;
            for (const Blueprint& blueprint : load_scene_argument(argument, options.scene_options, registry).entities)
                entities += blueprint.entity_count();
            print(fmt::format("{}: ok, {:.0f} {}\n", argument, entities, entities == 1 ? "entity" : "entities"));
        } catch (const InputError& failure) {
            log::failure(failure);
            status = Status::bad_input;
        }
    }
    return status;
}

}  // namespace helio
