#pragma once

#include <deque>

#include "engine/app/frame_record.h"
#include "engine/app/overlay_painter.h"
#include "engine/platform/window.h"
#include "engine/world/world.h"

namespace helio {

/// Tools over the picture in a person's window: frame times, an inspector, pausing, screenshots, collider outlines.
class Overlay {
public:
    explicit Overlay(gpu::Device& device) : device_(device) {}

    /// Handles its own keys. Returns the input without what it has taken of the mouse.
    Input take_input(const Input& input);

    /// Whether the tick that is due may run.
    bool lets_tick() { return !paused_ || std::exchange(steps_once_, false); }

    void add(const FrameRecord& frame);

    /// Saves the picture if that was asked for, and then draws over it. Returns whether it changed the world.
    bool draw(World& world, const RenderTarget& target);

    /// Shown over everything while it is not empty.
    std::string message;

    /// While a play-through is recorded or replayed, edits would not be part of it.
    bool can_edit = true;

private:
    void show_times();
    void show_outlines(World& world, Size size);

    gpu::Device& device_;
    std::optional<OverlayPainter> painter_;  // made when it is first needed
    std::deque<FrameRecord> frames_;
    Entity inspected_;
    bool open_ = false;
    bool paused_ = false;
    bool steps_once_ = false;
    bool outlines_ = false;
    bool wants_screenshot_ = false;
};

}  // namespace helio
