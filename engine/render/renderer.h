#pragma once

#include "engine/render/scene_view.h"

namespace helio {

/// Draws one world through its active camera. What it is given must outlive it.
class Renderer {
public:
    Renderer(gpu::Device& device, World& world, Profiler& profiler);

    /// Draws a frame of nothing with every shader that the scene can come to need, so that no later frame waits for
    /// one.
    void prime(Size size);

    /// Brings the device's data up to date with the world. Returns false if it already was.
    /// At most one frame may be in flight.
    bool prepare(Size size);

    /// For after a change to the world that no tick made.
    void invalidate() { tick_ = -1; }

    /// Submits the passes, which read nothing but what `prepare` made.
    /// In a heavy frame it calls `under_way` each time the device has been given a part of it to work on.
    DrawCounts draw(const std::function<void()>& under_way);

    /// Exists after the first `prepare`.
    const RenderTarget& target() const { return *target_; }

private:
    bool is_stale(Size size);
    void extract();
    void upload_assets(Size size);
    void start_features();
    void upload_lights();

    RenderContext context_;
    int samples_;
    std::optional<RenderTarget> target_;
    std::vector<std::unique_ptr<RenderFeature>> features_;  // by kind; null until used
    SceneView main_;
    TexelView poses_;
    TexelView lamps_;

    // What was prepared last.
    std::int64_t tick_ = -1;
    Version moment_ = 0;
    std::uint64_t looks_revision_ = 0;
};

/// Meshes, models, materials, lights and the settings of the picture.
void add_rendering(Registry& registry);

}  // namespace helio
