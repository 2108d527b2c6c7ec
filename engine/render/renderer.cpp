#include "engine/render/renderer.h"

#include "engine/core/log.h"
#include "engine/render/light.h"
#include "engine/render/lighting.h"
#include "engine/render/material_reader.h"
#include "engine/render/mesh_reader.h"
#include "engine/render/settings.h"
#include "engine/world/census.h"

namespace helio {

static int usable_samples(const gpu::Device& device, int wanted) {
    const int most = device.info().most_samples;
    if (wanted > most)
        log::warning("this driver has at most {} samples a pixel, so msaa is {} and not {}", most, most, wanted);
    return std::min(wanted, most);
}

Renderer::Renderer(gpu::Device& device, World& world)
    : device_(device),
      world_(world),
      samples_(usable_samples(device, world.resources.get<RenderSettings>().msaa)),
      suns_(static_cast<int>(std::min<double>(world.resources.get<Census>().most<Light>(), MOST_SUNS))),
      meshes_(device),
      materials_(device),
      pipelines_(device),
      list_(device),
      uniforms_(device) {}

bool Renderer::prepare(Size size, Profiler& profiler) {
    std::optional<View> view;
    shader::LightingData lighting{};
    bool rebuild = false;
    bool stale = false;
    profiler.measure(Work::prepare, "extract", [&] {
        view = main_view(world_, size);
        rebuild = tick_ < 0 || view != view_ || drawables_changed_after(world_, moment_);
        stale = rebuild || world_.tick != tick_ || size != target_->size();
        if (!stale) return;
        lighting = extract_lighting(world_);
        const shader::ViewData view_data = view ? view->shader_data() : shader::ViewData{};
        uniforms_.turn();
        view_data_ = uniforms_.push(std::span(&view_data, 1));
        lighting_data_ = uniforms_.push(std::span<const shader::LightingData>(&lighting, 1));
        background_ = world_.resources.get<Background>().color.linear();
    });
    if (!stale) return false;

    const std::uint64_t written_before = written_bytes_;
    profiler.measure(Work::submit, "upload", [&] { update_device(size, lighting.counts.x); });
    if (rebuild || written_bytes_ != written_before)
        list_.build(world_, view, profiler);  // a material may have a new look
    view_ = view;
    tick_ = world_.tick;
    moment_ = world_.entities.mark();
    return true;
}

void Renderer::update_device(Size size, int suns) {
    auto& materials = world_.resources.get<Materials>();
    if (!target_ || target_->size() != size) target_.emplace(device_, size, samples_);
    written_bytes_ += meshes_.update(world_.resources.get<Meshes>()) + materials_.update(materials);

    suns_ = std::max(suns_, suns);
    const Defines scene{{"SUNS", suns_}, {"TONEMAP", static_cast<int>(world_.resources.get<RenderSettings>().tonemap)}};
    const std::vector<gpu::Pipeline> made = pipelines_.update(materials.looks(), scene);
    if (!made.empty()) prime(made);
}

/// Drivers finish compiling a shader when it first draws. That must not fall into a measured frame.
void Renderer::prime(const std::vector<gpu::Pipeline>& pipelines) {
    const std::array<std::byte, 256> zeros{};
    const gpu::Owned<gpu::Buffer> nothing(device_, device_.create_buffer(zeros.size()));
    device_.write(*nothing, 0, zeros);
    gpu::VertexInput input{.indices = *nothing};
    input.streams.fill({*nothing});
    const gpu::DrawCommand empty_triangle{.index_count = 3, .instance_count = 1};
    const gpu::BufferRange command = uniforms_.push(std::span(&empty_triangle, 1));

    begin_main_pass();
    for (const gpu::Pipeline pipeline : pipelines) {
        device_.bind(pipeline, input);
        device_.draw_indirect(command);
    }
    device_.end_pass();
}

void Renderer::begin_main_pass() {
    gpu::PassDesc pass = target_->pass(background_);
    pass.reads = {materials_.binding()};
    device_.begin_pass(pass);
    device_.bind_uniforms(SLOT_VIEW, view_data_);
    device_.bind_uniforms(SLOT_LIGHTING, lighting_data_);
}

DrawCounts Renderer::draw(Profiler& profiler, const std::function<void()>& under_way) {
    DrawCounts counts{.visible = list_.instances(), .draw_calls = list_.calls().size(), .triangles = list_.triangles()};
    counts.uploaded_bytes = total_uploaded() - std::exchange(reported_bytes_, total_uploaded());

    gpu::VertexInput input{.streams = {{{meshes_.vertices()}}}, .indices = meshes_.indices()};
    std::copy(list_.instance_streams().begin(), list_.instance_streams().end(), &input.streams[kFirstInstanceStream]);
    profiler.measure(Work::submit, "opaque", [&] {
        begin_main_pass();
        for (const DrawList::Call& call : list_.calls()) {
            device_.bind(pipelines_.get(call.look, call.mirrored), input);
            device_.draw_indirect(call.commands);
            counts.draw_commands += call.commands.size / sizeof(gpu::DrawCommand);
            if (!call.kick) continue;
            device_.kick();
            under_way();
        }
        device_.end_pass();
        device_.mark("opaque");
    });
    return counts;
}

std::uint64_t Renderer::total_uploaded() const {
    return written_bytes_ + uniforms_.total_bytes() + list_.uploaded_bytes();
}

void add_rendering(Registry& registry) {
    add_render_settings(registry);
    add_meshes(registry);
    add_materials(registry);
    add_lights(registry);
}

}  // namespace helio
