#include "engine/app/engine.h"
#include "engine/app/overlay.h"
#include "engine/core/log.h"
#include "player/commands/commands.h"
#include "player/measure/trace.h"
#include "player/replay_file.h"
#include "player/scene_watcher.h"
#include "player/terminal.h"

namespace helio {
namespace {

/// Keeps FPS and UPS in the window's title.
class TitleMeter {
public:
    TitleMeter(Window& window, std::string title) : window_(window), title_(std::move(title)) {}

    void add(const FrameRecord& frame) {
        constexpr double kPeriodMs = 1000;
        ++frames_;
        ticks_ += static_cast<double>(frame.tick_ms.size());
        elapsed_ms_ += frame.frame_ms;
        if (elapsed_ms_ < kPeriodMs) return;
        window_.set_title(fmt::format("{} - {:.0f} FPS, {:.0f} UPS", title_, frames_ * 1000 / elapsed_ms_,
                                      ticks_ * 1000 / elapsed_ms_));
        frames_ = ticks_ = elapsed_ms_ = 0;
    }

private:
    Window& window_;
    std::string title_;
    double frames_ = 0;
    double ticks_ = 0;
    double elapsed_ms_ = 0;
};

}  // namespace

Status run_command(const RunOptions& options, const Registry& registry) {
    Span span;
    if (!options.frames.empty()) span.frames = parse_argument<std::int64_t>("--frames", options.frames, {.least = 1});
    SceneWatcher watcher(options.scene, options.scene_options, registry);
    Scene scene = watcher.load();
    span.ticks = scene.resources.get<Replay>().ticks;
    const std::string recorded_state = scene.resources.get<RecordedState>().hash;
    std::optional<ReplayWriter> recording;
    if (!options.record.empty()) recording.emplace(options.record, scene);

    Engine engine(std::move(scene), registry, {Display::window, options.scene_options.threads_used()});
    engine.overlay()->can_edit = !recording && !span.ticks;
    if (recording) engine.on_input = [&](const TickInput& input) { recording->add(input); };

    if (options.watch) {
        engine.on_failure = [&](const InputError& failure) {
            log::failure(failure);
            engine.overlay()->message = failure.report();
        };
    }
    TraceFile trace(options.trace, options.scene);
    TitleMeter meter(*engine.window(), engine.world().resources.get<WindowOptions>().title);
    defer_interrupts();
    engine.run(span, [&](const FrameRecord& frame) {
        if (options.watch) watcher.poll(engine);
        meter.add(frame);
        trace.add(frame);
        return !interrupted();
    });
    trace.finish();
    if (recording) {
        engine.skip(1);  // takes in the camera's last move
        recording->finish(engine.ticks(), engine.simulation().state_hash());
    }
    if (!recording && engine.ticks() != span.ticks) return Status::done;

    const std::string state = engine.simulation().state_hash().text();
    const bool differs = !recorded_state.empty() && state != recorded_state;
    print(fmt::format("state {} after {} ticks{}\n", state, engine.ticks(),
                      differs ? ", but the recording ended in " + recorded_state : ""));
    return differs ? Status::failed_check : Status::done;
}

}  // namespace helio
