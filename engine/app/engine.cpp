#include "engine/app/engine.h"

#include "engine/app/overlay.h"
#include "engine/features/sound/mixer.h"
#include "engine/render/renderer.h"
#include "engine/world/camera.h"
#include "engine/world/events.h"
#include "engine/world/inputs.h"
#include "engine/world/transform.h"

#include "engine/gpu_gl/open_device.h"
#include "engine/world/timeline.h"

namespace helio {

static std::unique_ptr<Window> open_window(WindowOptions options, Display display) {
    if (display == Display::none || display == Display::off_screen) return nullptr;
    if (display == Display::measured_window) options.vsync = options.fullscreen = false;
    return std::make_unique<Window>(options);
}

static Scene with_title(Scene scene) {
    std::string& title = scene.resources.get<WindowOptions>().title;
    if (title.empty()) title = scene.name;
    return scene;
}

Engine::Engine(Scene scene, Registry registry, const EngineOptions& options)
    : registry_(std::move(registry)),
      options_(options),
      replay_(std::move(scene.resources.get<Replay>())),
      simulation_(std::make_unique<Simulation>(with_title(std::move(scene)), registry_, options.threads)),
      size_(world().resources.get<WindowOptions>().size),
      window_(open_window(world().resources.get<WindowOptions>(), options.display)),
      device_(options.display == Display::none ? nullptr : gpu::open_gl_device(window_.get())),
      renderer_(make_renderer(world())),
      overlay_(options.display == Display::window ? std::make_unique<Overlay>(*device_) : nullptr) {
    if (options.mixes) mixer_ = std::make_unique<Mixer>(Mixer::Output::memory);
    if (options.mixes) mixer_->follow(world());
    profiler_.take();
}

Engine::~Engine() = default;

std::unique_ptr<Renderer> Engine::make_renderer(World& world) {
    if (!device_) return nullptr;
    auto renderer = std::make_unique<Renderer>(*device_, world, profiler_);
    if (!options_.compile_ahead) return renderer;
    renderer->prime(size().empty() ? size_ : size());
    device_->present(*renderer->target().picture());
    device_->finish();
    return renderer;
}

void Engine::replace_scene(Scene scene, CameraAfter camera) {
    auto simulation = std::make_unique<Simulation>(with_title(std::move(scene)), registry_, options_.threads);
    renderer_ = make_renderer(simulation->world());
    for (const auto& [control, value] : world().resources.get<Inputs>().controls())
        simulation->world().resources.get<Inputs>().set(control, value);
    simulation_ = std::move(simulation);
    if (mixer_) mixer_->reset();
    camera_moved_ = has_failed_ = false;
    if (camera == CameraAfter::stays) return TickInput{.camera = chosen_pose_}.apply(world());
    controls_ = {};
    chosen_pose_.reset();
}

bool Engine::run(const Span& span, const FrameSink& sink) {
    const double start = now_ms();
    const std::int64_t last_tick = span.ticks ? ticks_ + *span.ticks : std::numeric_limits<std::int64_t>::max();
    TickPacer pacer(start);
    std::optional<FrameRecord> previous;
    bool reached = false;
    bool wanted = true;
    double frame_start = start;
    for (std::int64_t frames = 1; wanted && !reached; ++frames) {
        FrameRecord frame = run_frame(span, pacer, last_tick, previous ? &*previous : nullptr);
        if (previous && overlay_) overlay_->add(*previous);
        if (previous && sink) wanted = sink(*previous);
        if (window_ && (window_->wants_to_close() || ended_)) wanted = false;
        const double end = now_ms();
        frame.start_ms = std::exchange(frame_start, end);
        frame.frame_ms = end - frame.start_ms;
        previous = std::move(frame);
        reached =
            frames == span.frames || ticks_ >= last_tick || (span.time && end - start >= span.time->seconds * 1000);
    }
    await(*previous);
    if (span.clock == Clock::real) catch_up(*previous, pacer, now_ms() - frame_start, last_tick);
    close(*previous);
    previous->frame_ms = now_ms() - previous->start_ms;
    if (sink) sink(*previous);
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
    while (ticks_ < last_tick && pacer.take(now_ms())) {
        if (has_failed_ || (overlay_ && (ended_ || !overlay_->lets_tick()))) {
            if (mixer_) mixer_->reset();
            continue;
        }
        try {
            tick(frame);
        } catch (const InputError& failure) {
            if (!on_failure) throw;
            has_failed_ = true;
            on_failure(failure);
        }
    }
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
    ++ticks_;
    feed_input();
    simulation_->tick(profiler_);
    if (overlay_ || mixer_) profiler_.measure(Work::update, "mixer", [&] { play_sounds(); });
    frame.tick_ms.push_back(now_ms() - start);
    frame.spawned += store.total_created() - created_before;
    frame.destroyed += store.total_destroyed() - destroyed_before;

    const Requests requests = world().resources.get<Requests>();
    ended_ = ended_ || (requests.quit && overlay_);
    if (!requests.next_scene) return;
    profiler_.measure(Work::update, "load", [&] {
        replace_scene(load_scene({.path = *requests.next_scene, .strict = !overlay_}, registry_));
    });
}

void Engine::feed_input() {
    for (; !replay_.inputs.empty() && replay_.inputs.front().tick <= ticks_; replay_.inputs.pop_front())
        replay_.inputs.front().apply(world());
    if (!overlay_) return;
    TickInput input{ticks_, input_.take()};
    if (std::exchange(camera_moved_, false)) input.camera = chosen_pose_;
    input.apply(world());
    if (on_input && !input.empty()) on_input(input);
}

void Engine::play_sounds() {
    if (!mixer_ && world().resources.get<Shelf<ClipAsset>>().empty()) return;
    if (!mixer_) mixer_ = std::make_unique<Mixer>(Mixer::Output::speakers);
    if (options_.mixes) mixer_->mix_tick(sound_);
    mixer_->follow(world());
}

void Engine::take_input(double now) {
    constexpr double kLongestStep = 0.25;  // seconds; a stall must not throw the camera away

    const Input& all = window_->poll(overlay_ != nullptr);
    const double seconds = std::min((now - std::exchange(last_input_ms_, now)) / 1000, kLongestStep);
    if (!overlay_) return;
    const Input input = overlay_->take_input(all);
    ended_ = ended_ || input.down("escape");
    if (replay_.ticks) return;
    input_.add(input);
    if (!controls_.apply(world(), input, static_cast<float>(seconds))) return;
    const EntityStore& store = world().entities;
    const Entity camera = active_camera(world());
    chosen_pose_ = {store.find<Position>(camera)->value, store.find<Rotation>(camera)->value,
                    store.find<Camera>(camera)->orthographic};
    camera_moved_ = true;
}

/// Waits for the previous frame as soon as the device has other work. Waiting later gains nothing, and makes the
/// driver hold two whole frames in memory.
void Engine::draw(FrameRecord& frame, FrameRecord* previous) {
    const auto await_previous = [&] {
        if (previous != nullptr) await(*std::exchange(previous, nullptr));
    };
    if (!size().empty()) {
        frame.prepared = renderer_->prepare(size());
        profiler_.measure(Work::submit, "frame", [&] { device_->begin_frame(); });
        frame.drawn = renderer_->draw(await_previous);
        if (overlay_ && overlay_->draw(world(), renderer_->target())) renderer_->invalidate();
        if (window_) {
            profiler_.measure(Work::submit, "present", [&] {
                device_->present(*renderer_->target().picture());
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
        FrameRecord unused;
        tick(unused);
        profiler_.take();
    }
}

Image Engine::picture() {
    FrameRecord frame;
    draw(frame, nullptr);
    await(frame);
    profiler_.take();
    return renderer_->target().read();
}

}  // namespace helio
