#include "engine/render/context.h"

#include "engine/render/settings.h"
#include "engine/render/surface_pipelines.h"

namespace helio {

RenderContext::RenderContext(gpu::Device& on, World& of, Profiler& timer)
    : device(on),
      world(of),
      profiler(timer),
      meshes(on),
      materials(on, on.info().bindless && of.resources.get<RenderSettings>().bindless,
                of.resources.get<RenderSettings>().anisotropy),
      uniforms(on) {}

void RenderContext::define(const std::string& name, int value) {
    if (defined(name) == value) return;
    defines_[name] = value;
    surface_pipelines_.clear();
    feature_pipelines_.clear();
    revise();
}

gpu::Pipeline RenderContext::pipeline(const Variant& variant) {
    gpu::Owned<gpu::Pipeline>& made = surface_pipelines_[variant.without_groups()];
    if (made) return *made;
    profiler.measure(Work::submit, "compile", [&] {
        made = {device,
                device.create_pipeline(surface_pipeline_desc(variant, defines_, world.resources.get<Materials>()))};
    });
    return *made;
}

gpu::Pipeline RenderContext::pipeline(const std::string& name,
                                      const std::function<gpu::PipelineDesc(Defines)>& describe) {
    gpu::Owned<gpu::Pipeline>& made = feature_pipelines_[name];
    if (!made)
        profiler.measure(Work::submit, "compile", [&] { made = {device, device.create_pipeline(describe(defines_))}; });
    return *made;
}

void RenderContext::turn() {
    uniforms.turn();
    blocks_.clear();
    if (materials.bindless()) share(SLOT_HANDLES, materials.handles());
}

void RenderContext::begin_pass(gpu::PassDesc pass) {
    for (const auto& [slot, binding] : textures_) {
        const bool is_written = binding.texture == pass.color.texture || binding.texture == pass.depth.texture;
        pass.reads.push_back(is_written ? gpu::TextureBinding{slot} : binding);
    }
    device.begin_pass(pass);
    for (const auto& [slot, block] : blocks_) device.bind_uniforms(slot, block);
}

void RenderContext::submit(const DrawCall& call) {
    // Mesa lays out a pipeline's vertices for good, and compiles for that, only once its buffers have changed five
    // times.
    for (int change = 0; priming && call.input.streams[0].buffer && change < 5; ++change) {
        device.bind(call.pipeline, {});
        device.bind(call.pipeline, call.input);
        device.draw(0, 0);
    }
    device.bind(call.pipeline, call.input);
    for (const gpu::TextureBinding& binding : call.textures) device.bind(binding);
    if (call.object.buffer) device.bind_uniforms(SLOT_OBJECT, call.object);
    call.commands.buffer ? device.draw_indirect(call.commands) : device.draw(call.vertices, call.instances);
    ++counts.draw_calls;
    counts.draw_commands += call.commands.size / sizeof(gpu::DrawCommand);
    counts.triangles += call.triangles;
    if (!call.kick) return;
    device.kick();
    if (under_way) under_way();
}

void RenderContext::timed(std::string_view name, const std::function<void()>& draw) {
    if (std::exchange(timing_, true)) return draw();
    profiler.measure(Work::submit, name, [&] {
        draw();
        device.mark(name);
    });
    timing_ = false;
}

}  // namespace helio
