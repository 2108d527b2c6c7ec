#include "engine/app/engine.h"

#include "engine/gpu_gl/open_device.h"
#include "engine/world/timeline.h"

namespace helio {

static std::unique_ptr<Window> open_window(WindowOptions options, Display display) {
    if (display == Display::off_screen) return nullptr;
    if (display == Display::measured_window) options.vsync = options.fullscreen = false;
    return std::make_unique<Window>(options);
}

static Scene with_title(Scene scene) {
    std::string& title = scene.resources.get<WindowOptions>().title;
    if (title.empty()) title = scene.name;
    return scene;
}

Engine::Engine(Scene scene, const Registry& registry, const EngineOptions& options)
    : simulation_(with_title(std::move(scene)), registry, options.threads),
      size_(world().resources.get<WindowOptions>().size),
      interactive_(options.display == Display::window),
      window_(open_window(world().resources.get<WindowOptions>(), options.display)),
      device_(gpu::open_gl_device(window_.get())),
      renderer_(*device_, world(), profiler_) {
    if (!options.compile_ahead) return;
    renderer_.prime(size().empty() ? size_ : size());
    device_->present(*renderer_.target().picture());
    device_->end_frame();
    device_->finish_frame();
    profiler_.take();
}

bool Engine::run(const Span& span, const FrameSink& sink) {
    const double start = now_ms();
    const std::int64_t last_tick = span.ticks ? world().tick + *span.ticks : std::numeric_limits<std::int64_t>::max();
    TickPacer pacer(start);
    std::optional<FrameRecord> previous;
    bool reached = false;
    bool wanted = true;
    double frame_start = start;
    for (std::int64_t frames = 1; wanted && !reached; ++frames) {
        FrameRecord frame = run_frame(span, pacer, last_tick, previous ? &*previous : nullptr);
        if (previous) wanted = sink(*previous);
        if (window_ && (window_->wants_to_close() || escaped_)) wanted = false;
        const double end = now_ms();
        frame.start_ms = std::exchange(frame_start, end);
        frame.frame_ms = end - frame.start_ms;
        previous = std::move(frame);
        reached = frames == span.frames || world().tick >= last_tick ||
                  (span.time && end - start >= span.time->seconds * 1000);
    }
    await(*previous);
    if (span.clock == Clock::real) catch_up(*previous, pacer, now_ms() - frame_start, last_tick);
    close(*previous);
    previous->frame_ms = now_ms() - previous->start_ms;
    sink(*previous);
    return reached;
}

FrameRecord Engine::run_frame(const Span& span, TickPacer& pacer, std::int64_t last_tick, FrameRecord* previous) {
    const double start = now_ms();
    FrameRecord frame;
    if (span.clock == Clock::fixed) tick(frame);
    if (window_) profiler_.measure(Work::wait, "events", [&] { take_input(start); });
    draw(frame, previous);
    // After drawing, so that the ticks run while the device works.
    if (span.clock == Clock::real) catch_up(frame, pacer, now_ms() - start, last_tick);
    close(frame);
    return frame;
}

void Engine::catch_up(FrameRecord& frame, TickPacer& pacer, double rest_of_frame_ms, std::int64_t last_tick) {
    pacer.begin(now_ms(), rest_of_frame_ms);
    while (world().tick < last_tick && pacer.take(now_ms())) tick(frame);
}

void Engine::close(FrameRecord& frame) {
    for (const Zone& zone : profiler_.take()) frame.zones.push_back(zone);
    frame.phase = world().resources.get<Timeline>().phase;
    frame.entities = world().entities.size();
}

void Engine::tick(FrameRecord& frame) {
    const EntityStore& store = world().entities;
    const std::uint64_t created_before = store.total_created();
    const std::uint64_t destroyed_before = store.total_destroyed();
    const double start = now_ms();
    simulation_.tick(profiler_);
    frame.tick_ms.push_back(now_ms() - start);
    frame.spawned += store.total_created() - created_before;
    frame.destroyed += store.total_destroyed() - destroyed_before;
}

void Engine::take_input(double now) {
    constexpr double kLongestStep = 0.25;  // seconds; a stall must not throw the camera away

    const Input& input = window_->poll();
    const double seconds = std::min((now - std::exchange(last_input_ms_, now)) / 1000, kLongestStep);
    if (!interactive_) return;
    escaped_ = input.down("escape");
    controls_.apply(world(), input, static_cast<float>(seconds));
}

/// Waits for the previous frame as soon as the device has other work. Waiting later gains nothing, and makes the
/// driver hold two whole frames in memory.
void Engine::draw(FrameRecord& frame, FrameRecord* previous) {
    const auto await_previous = [&] {
        if (previous != nullptr) await(*std::exchange(previous, nullptr));
    };
    if (!size().empty()) {
        frame.prepared = renderer_.prepare(size());
        profiler_.measure(Work::submit, "frame", [&] { device_->begin_frame(); });
        frame.drawn = renderer_.draw(await_previous);
        if (window_) {
            profiler_.measure(Work::submit, "present", [&] {
                device_->present(*renderer_.target().picture());
                device_->mark("present");
            });
            profiler_.measure(Work::wait, "swap", [&] { device_->swap(); });
        }
    }
    profiler_.measure(Work::submit, "frame", [&] { device_->end_frame(); });
    await_previous();
}

void Engine::await(FrameRecord& frame) {
    profiler_.measure(Work::wait, "fence", [&] {
        for (const Zone& zone : device_->finish_frame()) frame.zones.push_back(zone);
    });
}

void Engine::skip(std::int64_t ticks) {
    for (std::int64_t i = 0; i < ticks; ++i) {
        simulation_.tick(profiler_);
        profiler_.take();
    }
}

Image Engine::picture() {
    FrameRecord frame;
    draw(frame, nullptr);
    await(frame);
    profiler_.take();
    return renderer_.target().read();
}

}  // namespace helio
