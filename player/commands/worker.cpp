#include <unistd.h>

#include <iostream>

#include "player/measure/measured_engine.h"
#include "player/measure/summary_json.h"
#include "player/measure/trace.h"
#include "player/measure/turns.h"
#include "player/terminal.h"

namespace helio {

static void finish(MeasuredEngine& measured, const std::string& trace) {
    measured.stop();
    const Image picture = measured.take_checkpoint();
    print(json_text(
        {{"summary", measured.summary()}, {"trace", trace}, {"picture", {picture.size.width, picture.size.height}}},
        -1));
    print({reinterpret_cast<const char*>(picture.pixels.data()), picture.pixels.size() * sizeof(Rgba8)});
}

Status worker_command(const WorkerOptions& options, const Registry& registry) {
    if (options.protocol != kTurnProtocol) {
        print(json_text({{"protocol", kTurnProtocol}}, -1));
        return Status::bad_input;
    }
    MeasuredEngine measured(options.scene, options.measure, registry);
    const BenchSettings& settings = measured.settings();
    print(json_text({{"protocol", kTurnProtocol},
                     {"process", ::getpid()},
                     {"warmup", settings.warmup.ticks()},
                     {"frames", settings.frames.value_or(std::max<std::int64_t>(1, settings.duration.ticks()))}},
                    -1));

    std::string trace;
    for (std::string line; std::getline(std::cin, line);) {
        const Json request = Json::parse(line);
        const std::string task = request.at("do");
        if (task == "finish") return finish(measured, trace), Status::done;

        const std::int64_t count = request.at("count");
        const double start = now_ms();
        if (task == "skip") {
            measured.engine().skip(count);
        } else {
            const bool reached =
                measured.engine().run({.clock = Clock::fixed, .frames = count}, [&](const FrameRecord& frame) {
                    if (task == "turn") measured.tally().add(frame);
                    if (task == "turn" && options.trace) trace += trace_frame_events(::getpid(), frame);
                    return true;
                });
            if (!reached) throw MachineError("the window was closed");
        }
        print(json_text({{"ms", now_ms() - start}}, -1));
    }
    return Status::done;
}

}  // namespace helio
