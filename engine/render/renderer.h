#pragma once

#include "engine/render/draw_counts.h"
#include "engine/render/draw_list.h"
#include "engine/render/gpu_materials.h"
#include "engine/render/gpu_meshes.h"
#include "engine/render/render_target.h"
#include "engine/render/surface_pipelines.h"

namespace helio {

class Registry;

/// Draws one world through its active camera. The device and the world must outlive it.
class Renderer {
public:
    Renderer(gpu::Device& device, World& world);

    /// Brings the device's data up to date with the world. Returns false if it already was.
    /// At most one frame may be in flight.
    bool prepare(Size size, Profiler& profiler);

    /// Submits the passes, which read nothing but what `prepare` made.
    /// In a heavy frame it calls `under_way` each time the device has been given a part of it to work on.
    DrawCounts draw(Profiler& profiler, const std::function<void()>& under_way);

    /// Exists after the first `prepare`.
    const RenderTarget& target() const { return *target_; }

private:
    void update_device(Size size, int suns);
    void prime(const std::vector<gpu::Pipeline>& pipelines);
    void begin_main_pass();
    std::uint64_t total_uploaded() const;

    gpu::Device& device_;
    World& world_;
    int samples_;
    int suns_;
    std::optional<RenderTarget> target_;
    GpuMeshes meshes_;
    GpuMaterials materials_;
    SurfacePipelines pipelines_;
    DrawList list_;
    gpu::UploadRing uniforms_;
    gpu::BufferRange view_data_;
    gpu::BufferRange lighting_data_;
    Vec3 background_{0};

    // What was prepared last.
    std::optional<View> view_;
    std::int64_t tick_ = -1;
    Version moment_ = 0;

    std::uint64_t written_bytes_ = 0;
    std::uint64_t reported_bytes_ = 0;
};

/// Meshes, materials, lights and the settings of the picture.
void add_rendering(Registry& registry);

}  // namespace helio
