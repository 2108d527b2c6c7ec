#include "engine/app/engine.h"

#include <thread>

#include "engine/world/transform.h"
#include "tests/support/play.h"

namespace helio {
namespace {

std::vector<FrameRecord> run(Engine& engine, const Span& span) {
    std::vector<FrameRecord> frames;
    EXPECT_TRUE(engine.run(span, [&](const FrameRecord& frame) { return frames.push_back(frame), true; }));
    return frames;
}

TEST(Engine, PreparesAgainOnlyAfterSomethingChanged) {
    Engine engine(load("window: {size: 32x32}\nentities: [{mesh: cube, spin: 90}]"), standard_registry(),
                  {Display::off_screen});
    const std::vector<FrameRecord> frames = run(engine, {.clock = Clock::real, .ticks = 10});
    for (std::size_t i = 1; i < frames.size(); ++i) {
        EXPECT_EQ(frames[i].prepared, !frames[i - 1].tick_ms.empty());
        EXPECT_EQ(frames[i].drawn.uploaded_bytes > 0, frames[i].prepared);
        EXPECT_EQ(frames[i].drawn.visible, 1);
        EXPECT_NEAR(frames[i].start_ms, frames[i - 1].start_ms + frames[i - 1].frame_ms, 1e-6);
    }
    EXPECT_EQ(engine.world().tick, 10);
}

/// Ticks a second, on a made-up clock.
double ups_with(double tick_ms, double draw_ms) {
    double now = 0;
    double ticks = 0;
    TickPacer pacer(now);
    while (now < 60'000) {
        const double frame_start = now;
        pacer.begin(now += draw_ms, draw_ms);
        for (; pacer.take(now); now += tick_ms) ++ticks;
        EXPECT_LT(now - frame_start, 5 * draw_ms + 51 + tick_ms);
    }
    return ticks / now * 1000;
}

TEST(TickPacer, HoldsSixtyWhateverTheFrameRateUntilTicksThemselvesAreTooSlow) {
    for (const double draw_ms : {0.1, 16.0, 100.0, 3000.0}) EXPECT_NEAR(ups_with(1, draw_ms), 60, 0.1);
    EXPECT_NEAR(ups_with(12, 100), 60, 0.1);
    EXPECT_NEAR(ups_with(40, 1), 24.7, 0.2);
}

TEST(CameraControls, FlyMovesAlongTheViewAndOrbitKeepsItsDistance) {
    const std::string scene = "camera: {position: [10, 0, 0], look_at: [0, 0, 0]}";
    const auto after = [&](const char* control, const Input& input) {
        Play play(scene, {control});
        CameraControls().apply(play.world(), input, 1);
        return play.run(1).get<Position>("camera").value;
    };
    EXPECT_THAT(after("camera.control=fly", {.held = {"w"}}), IsNear(5, 0, 0));
    EXPECT_THAT(after("camera.control=fly", {.held = {"d"}}), IsNear(10, 0, -5));
    EXPECT_THAT(after("camera.control=orbit", {.held = {"d"}}), IsNear(0, 0, -10));
    EXPECT_THAT(after("camera.control=orbit", {.held = {"mouse_left"}, .motion = {0, 1000}}), IsNear(0, 10, 0));
    EXPECT_THAT(after("camera.control=none", {.held = {"w"}}), IsNear(10, 0, 0));
}

}  // namespace
}  // namespace helio
