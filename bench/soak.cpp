// Plays a scene off screen for a long time, or loads it again and again, and prints what is held along the way.
// Usage: soak SCENE minutes|reloads COUNT
#include <fmt/core.h>
#include <malloc.h>

#include "engine/heliodor.h"
#include "player/measure/machine.h"
#include "tests/support/gl_objects.h"

int main(int argc, char** argv) {
    using namespace helio;
    const std::string_view unit = argc == 4 ? argv[2] : "";
    if (unit != "minutes" && unit != "reloads")
        return std::fputs("usage: soak SCENE minutes|reloads COUNT\n", stderr), 2;

    const Registry registry = standard_registry();
    Engine engine(load_scene({argv[1]}, registry), registry, {.display = Display::off_screen, .mixes = true});
    fmt::print("{},ticks,resident_mb,heap_mb,gl_objects\n", unit);
    for (int step = 1; step <= std::atoi(argv[3]); ++step) {
        if (unit == "reloads") engine.replace_scene(load_scene({argv[1]}, registry));
        engine.run(unit == "reloads" ? Span{.clock = Clock::fixed, .frames = 15} : Span{.time = Duration{60}},
                   [&](const FrameRecord&) { return engine.take_sound(), true; });
        const struct mallinfo2 heap = mallinfo2();
        fmt::print("{},{},{:.1f},{:.1f},{}\n", step, engine.ticks(), resident_mb(),
                   static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20), count_gl_objects());
        std::fflush(stdout);
    }
}
