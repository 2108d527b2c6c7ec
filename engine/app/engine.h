#pragma once

#include "engine/app/controls.h"
#include "engine/app/frame_record.h"
#include "engine/app/tick_pacer.h"
#include "engine/platform/window.h"
#include "engine/render/renderer.h"
#include "engine/world/simulation.h"

namespace helio {

enum class Clock {
    fixed,  ///< One tick a frame, so frame N is the same work in every run.
    real,   ///< Ticks follow the wall clock, and frames run free.
};

/// A stretch of frames. It ends at the first of its limits, and has at least one frame.
struct Span {
    Clock clock = Clock::real;
    std::optional<std::int64_t> frames;
    std::optional<std::int64_t> ticks;
    std::optional<Duration> time;
};

enum class Display {
    off_screen,
    measured_window,  ///< It ignores input, `vsync` and `fullscreen`.
    window,
};

struct EngineOptions {
    Display display = Display::window;
    int threads = Jobs::cores();
    bool compile_ahead = true;  ///< Otherwise a frame compiles the shaders that it is the first to need.
};

/// Plays a scene. Use it from the thread that made it. At most one exists at a time.
class Engine {
public:
    /// Gets each frame in order, once the device has finished it. Returns whether to go on.
    using FrameSink = std::function<bool(const FrameRecord&)>;

    /// Makes the entities, opens the device and compiles the shaders. Throws a MachineError if it can't.
    Engine(Scene scene, const Registry& registry, const EngineOptions& options);

    Simulation& simulation() { return simulation_; }
    World& world() { return simulation_.world(); }
    const gpu::DeviceInfo& device_info() const { return device_->info(); }
    Window* window() { return window_.get(); }  ///< Null off screen.

    /// Of the picture, in pixels.
    Size size() const { return window_ ? window_->framebuffer() : size_; }

    /// Returns when all its frames are finished: true if it reached its limit, false if the sink or the user ended it.
    bool run(const Span& span, const FrameSink& sink);

    /// Runs ticks without drawing.
    void skip(std::int64_t ticks);

    /// Draws the world as it is now.
    Image picture();

private:
    FrameRecord run_frame(const Span& span, TickPacer& pacer, std::int64_t last_tick, FrameRecord* previous);
    void catch_up(FrameRecord& frame, TickPacer& pacer, double rest_of_frame_ms, std::int64_t last_tick);
    void close(FrameRecord& frame);
    void tick(FrameRecord& frame);
    void take_input(double now);
    void draw(FrameRecord& frame, FrameRecord* previous);
    void await(FrameRecord& frame);

    // In the order of starting. They stop in reverse.
    Simulation simulation_;
    Size size_;
    bool interactive_;
    std::unique_ptr<Window> window_;
    std::unique_ptr<gpu::Device> device_;
    Profiler profiler_;
    Renderer renderer_;
    CameraControls controls_;
    double last_input_ms_ = now_ms();
    bool escaped_ = false;
};

}  // namespace helio
