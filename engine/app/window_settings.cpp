#include "engine/app/window_settings.h"

#include "engine/world/registry.h"

namespace helio {

static Type describe(Tag<WindowOptions>) {
    return record<WindowOptions>(
        "window",
        field("size", &WindowOptions::size, "Width and height of the window, or of the picture off screen.")
            .between(1, 32768),
        field("vsync", &WindowOptions::vsync, "`player run` waits for the screen. Measuring never does."),
        field("title", &WindowOptions::title, "The scene's name if left out."),
        field("fullscreen", &WindowOptions::fullscreen, "`player run` fills the screen."));
}

void add_window_settings(Registry& registry) {
    registry.add_unmeasured_setting<WindowOptions>("window", "Where the scene is shown.");
}

}  // namespace helio
