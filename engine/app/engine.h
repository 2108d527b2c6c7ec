#pragma once

#include "engine/app/controls.h"
#include "engine/app/frame_record.h"
#include "engine/app/replay.h"
#include "engine/app/tick_pacer.h"
#include "engine/assets/image.h"
#include "engine/gpu/device.h"
#include "engine/platform/window.h"
#include "engine/world/simulation.h"

namespace helio {

class Mixer;
class Overlay;
class Renderer;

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
    none,  ///< It needs no driver, and can only `skip`.
    off_screen,
    measured_window,  ///< It ignores input, `vsync` and `fullscreen`.
    window,           ///< With sound and the overlay.
};

struct EngineOptions {
    Display display = Display::window;
    int threads = Jobs::cores();
    bool compile_ahead = true;  ///< Otherwise a frame compiles the shaders that it is the first to need.
    bool mixes = false;         ///< Keeps the sound of every tick for `take_sound`.
};

/// Plays a scene. Use it from the thread that made it. At most one exists at a time.
class Engine {
public:
    /// Gets each frame in order, once the device has finished it. Returns whether to go on.
    using FrameSink = std::function<bool(const FrameRecord&)>;

    /// Makes the entities, opens the device and compiles the shaders. Throws a MachineError if it can't.
    Engine(Scene scene, Registry registry, const EngineOptions& options = {});
    ~Engine();

    // These two end when the scene is replaced, which a script can ask for in any tick.
    Simulation& simulation() { return *simulation_; }
    World& world() { return simulation_->world(); }

    const gpu::DeviceInfo& device_info() const { return device_->info(); }
    Window* window() { return window_.get(); }     ///< Null off screen.
    Overlay* overlay() { return overlay_.get(); }  ///< Null unless a person is playing.
    std::int64_t ticks() const { return ticks_; }  ///< In all scenes so far.

    /// Of the picture, in pixels.
    Size size() const { return window_ ? window_->framebuffer() : size_; }

    /// Returns when all its frames are finished: true if it reached its limit, false if the sink, the user or a script
    /// in a person's window ended it.
    bool run(const Span& span = {}, const FrameSink& sink = {});

    /// Runs ticks without drawing.
    void skip(std::int64_t ticks);

    /// Draws the world as it is now. Not during `run`.
    Image picture();

    /// Stereo samples since the last call.
    std::vector<float> take_sound() { return std::exchange(sound_, {}); }

    enum class CameraAfter {
        resets,
        stays,  ///< Where a person has moved it, if they have.
    };

    /// Plays another scene from its start. If that throws, the old one plays on.
    void replace_scene(Scene scene, CameraAfter camera = CameraAfter::resets);

    /// If set, it gets a tick's error instead of the caller, and no more ticks run until the scene is replaced.
    std::function<void(const InputError&)> on_failure;

    /// Gets the input of each tick that has any. Played as a Replay, those give the same states again.
    std::function<void(const TickInput&)> on_input;

private:
    FrameRecord run_frame(const Span& span, TickPacer& pacer, std::int64_t last_tick, FrameRecord* previous);
    void catch_up(FrameRecord& frame, TickPacer& pacer, double rest_of_frame_ms, std::int64_t last_tick);
    void close(FrameRecord& frame);
    void tick(FrameRecord& frame);
    void feed_input();
    void play_sounds();
    void take_input(double now);
    void draw(FrameRecord& frame, FrameRecord* previous);
    void await(FrameRecord& frame);
    std::unique_ptr<Renderer> make_renderer(World& world);

    // In the order of starting. They stop in reverse.
    Registry registry_;
    EngineOptions options_;
    Profiler profiler_;
    Replay replay_;
    std::unique_ptr<Simulation> simulation_;
    Size size_;
    std::unique_ptr<Window> window_;
    std::unique_ptr<gpu::Device> device_;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<Overlay> overlay_;
    std::unique_ptr<Mixer> mixer_;

    CameraControls controls_;
    InputQueue input_;
    std::vector<float> sound_;
    std::int64_t ticks_ = 0;
    double last_input_ms_ = now_ms();
    std::optional<CameraPose> chosen_pose_;
    bool camera_moved_ = false;
    bool has_failed_ = false;
    bool ended_ = false;
};

}  // namespace helio
