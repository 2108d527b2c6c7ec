#pragma once

#include "engine/render/draw_counts.h"
#include "engine/render/drawables.h"
#include "engine/render/feature.h"
#include "engine/render/gpu_materials.h"
#include "engine/render/gpu_meshes.h"
#include "engine/render/light.h"
#include "engine/render/shader_source.h"

namespace helio {

/// What a renderer, its views and its features share.
class RenderContext {
public:
    RenderContext(gpu::Device& on, World& of, Profiler& timer);

    gpu::Device& device;
    World& world;
    Profiler& profiler;
    GpuMeshes meshes;
    GpuMaterials materials;
    std::vector<RenderFeature*> features;

    // Made anew by each preparation.
    std::optional<View> view;
    Lights lights;
    shader::LightingData lighting{};  ///< Uploaded, with the lights, after the features are prepared.
    std::vector<DrawableChunk> drawables;
    gpu::UploadRing uniforms;

    /// Whether this frame only makes the driver compile what later frames may need. A feature then draws everything
    /// that it could, however small.
    bool priming = false;

    /// Of the frame being drawn.
    DrawCounts counts;

    /// Makes every view build its calls again.
    void revise() { ++revision_; }
    std::uint64_t revision() const { return revision_; }

    /// Sets a constant for every shader. A new value ends all pipelines, so it must come before any feature is
    /// prepared.
    void define(const std::string& name, int value);
    int defined(const std::string& name) const { return defines_.contains(name) ? defines_.at(name) : 0; }

    gpu::Pipeline pipeline(const Variant& variant);

    /// A feature's pipeline. `describe` gets the scene's defines, and runs only if there is none of this name.
    gpu::Pipeline pipeline(const std::string& name, const std::function<gpu::PipelineDesc(Defines)>& describe);

    /// Ends what the last preparation put into `uniforms`.
    void turn();

    // What every later pass reads at a slot. A block lasts until the next `turn`.
    void share(const gpu::TextureBinding& binding) { textures_[binding.slot] = binding; }
    void share(int slot, const gpu::BufferRange& block) { blocks_[slot] = block; }

    /// Starts a pass with what is shared, apart from the textures that it writes.
    void begin_pass(gpu::PassDesc pass);
    void submit(const DrawCall& call);

    /// Times submitting and drawing under a name. Within another of these it has no time of its own.
    void timed(std::string_view name, const std::function<void()>& draw);

    /// Called in a heavy frame each time the device has been given a part of it to work on.
    std::function<void()> under_way;

private:
    Defines defines_;
    std::map<Variant, gpu::Owned<gpu::Pipeline>> surface_pipelines_;
    std::map<std::string, gpu::Owned<gpu::Pipeline>> feature_pipelines_;
    std::map<int, gpu::TextureBinding> textures_;
    std::map<int, gpu::BufferRange> blocks_;
    std::uint64_t revision_ = 1;
    bool timing_ = false;
};

}  // namespace helio
