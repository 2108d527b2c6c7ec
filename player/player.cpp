#include "player/player.h"

#include <csignal>

#include "engine/core/log.h"
#include "player/command_line.h"
#include "player/measure/bench_settings.h"
#include "player/terminal.h"

namespace helio {

static Status run_and_report(int argc, const char* const* argv, const Registry& registry) {
    try {
        return parse_command_line(argc, argv, registry)();
    } catch (const InputError& failure) {
        log::failure(failure);
        return Status::bad_input;
    } catch (const std::bad_alloc&) {
        log::error("out of memory");
    } catch (const std::exception& failure) {
        log::error("{}", failure.what());
    }
    return Status::machine;
}

int run_player(int argc, const char* const* argv, Registry registry) {
    std::signal(SIGXFSZ, SIG_IGN);  // a limit on file sizes then fails a write, as a full disk does
    add_bench_settings(registry);
    const Status status = run_and_report(argc, argv, registry);
    end_if_interrupted();
    return static_cast<int>(status);
}

}  // namespace helio
