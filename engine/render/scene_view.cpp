#include "engine/render/scene_view.h"

#include "engine/render/clusters.h"
#include "engine/render/settings.h"
#include "engine/render/surface_pipelines.h"

namespace helio {
namespace {

/// Views are prepared one after the other, so they share this resource.
struct Culled {
    VisibleSet visible;
};

/// Tells which entities are visible, apart from their values.
std::uint64_t hash_members(const VisibleSet& visible) {
    Hash hash;
    for (const VisibleRows& rows : visible) {
        if (rows.count == 0) continue;
        hash.add(rows.chunk->of_models())
            .add((*rows.chunk)->entities().front().index)
            .add_bytes(std::as_bytes(std::span(rows.rows).first(rows.count)));
    }
    return hash.value();
}

}  // namespace

SceneView::SceneView(RenderContext& context, Purpose purpose)
    : context_(context),
      purpose_(purpose),
      ring_(context.device),
      clusters_(context.device, SLOT_CLUSTERS, gpu::Format::r32u) {}

bool SceneView::prepare(const View& view) {
    Profiler& profiler = context_.profiler;
    bool changed = true;
    profiler.measure(Work::prepare, "cull", [&] { changed = context_.priming || surfaces_changed(view); });
    if (changed)
        profiler.measure(Work::prepare, "batch", [&] { context_.priming ? build_for_priming(view) : build(view); });
    upload_view(view);
    view_ = view;
    revision_ = context_.revision();
    moment_ = context_.world.entities.mark();
    return changed;
}

/// Culls unless nothing at all has changed. Changes that the view does not see are no reason to build it again.
bool SceneView::surfaces_changed(const View& view) {
    const bool same_view = view == view_ && revision_ == context_.revision();
    const std::vector<DrawableChunk>& drawables = context_.drawables;
    const auto has_changed = [&](const DrawableChunk& chunk) { return chunk.changed_after(moment_); };
    const bool restructured = context_.world.entities.restructured_after(moment_);
    if (same_view && !restructured && std::none_of(drawables.begin(), drawables.end(), has_changed)) return false;

    VisibleSet& visible = context_.world.resources.get<Culled>().visible;
    const auto& settings = context_.world.resources.get<RenderSettings>();
    const bool occlusion = purpose_ == Purpose::color && settings.occlusion;
    cull(context_.world, drawables, view, visible,
         {occlusion, context_.defined("MULTISAMPLED") != 0,
          settings.occlusion_triangles.value_or(context_.device.info().triangles_per_test)});
    // A pose's place depends on all posed models before it.
    const bool seen_changed = std::any_of(visible.begin(), visible.end(), [&](const VisibleRows& rows) {
        return rows.count > 0 && (has_changed(*rows.chunk) || !rows.chunk->poses.empty());
    });
    const std::optional<std::uint64_t> before =
        std::exchange(members_, purpose_ == Purpose::depth ? std::optional(hash_members(visible)) : std::nullopt);
    return !same_view || seen_changed || !members_ || members_ != before;
}

void SceneView::build(const View& view) {
    const std::uint64_t bytes_before = ring_.total_bytes();
    Batches batches = make_batches(context_.world, context_.world.resources.get<Culled>().visible, view,
                                   {purpose_, context_.materials.bindless()});
    if (purpose_ == Purpose::color) cut_into_parts(batches.opaque);
    ring_.turn();
    const gpu::VertexInput input = upload_instances(instances_ = batches.instances);
    opaque_.clear();
    blended_.clear();
    const auto last_step = std::find_if(batches.opaque.begin(), batches.opaque.end(),
                                        [](const Batch& batch) { return batch.variant.step == DrawStep::shading; });
    add_calls({batches.opaque.begin(), last_step}, input, opaque_);
    for (RenderFeature* feature : context_.features) feature->add_surfaces(view, purpose_, ring_, opaque_);
    add_calls({last_step, batches.opaque.end()}, input, opaque_);
    add_calls(batches.blended, input, blended_);
    context_.counts.uploaded_bytes += ring_.total_bytes() - bytes_before;
}

/// Drivers finish compiling a shader when it first draws, so each variant draws one instance of no size.
void SceneView::build_for_priming(const View& view) {
    ring_.turn();
    gpu::VertexInput input = context_.meshes.input();
    const gpu::BufferRange zeros = ring_.push_one(Vec4(0));
    for (const int stream : {kRowStream + 0, kRowStream + 1, kRowStream + 2, kMaterialStream + 0, kPoseStream + 0})
        input.streams.at(stream) = zeros;
    std::vector<Batch> batches;
    for (const Variant& variant : foreseen_variants(context_.world, purpose_))
        batches.push_back({variant, {{.index_count = 3, .instance_count = 1}}});
    opaque_.clear();
    add_calls(batches, input, opaque_);
    for (RenderFeature* feature : context_.features) feature->add_surfaces(view, purpose_, ring_, opaque_);
}

gpu::VertexInput SceneView::upload_instances(std::size_t count) {
    gpu::VertexInput input = context_.meshes.input();
    const auto allocate = [&]<class T>(int stream, T*& array) {
        const gpu::UploadRing::Allocation allocation = ring_.allocate(count * sizeof(T));
        input.streams.at(stream) = allocation.range;
        array = reinterpret_cast<T*>(allocation.memory);
    };
    InstanceArrays arrays;
    for (int row = 0; row < 3; ++row) allocate(kRowStream + row, arrays.rows.at(row));
    allocate(kMaterialStream, arrays.materials);
    if (context_.world.resources.get<Meshes>().has_clips()) allocate(kPoseStream, arrays.poses);
    write_instances(context_.world, context_.world.resources.get<Culled>().visible, arrays);
    return input;
}

void SceneView::add_calls(std::span<const Batch> batches, const gpu::VertexInput& input, std::vector<DrawCall>& calls) {
    for (const Batch& batch : batches) {
        DrawCall& call = calls.emplace_back(DrawCall{.pipeline = context_.pipeline(batch.variant),
                                                     .input = input,
                                                     .commands = ring_.push(std::span(batch.commands)),
                                                     .triangles = triangles_in(batch),
                                                     .kick = batch.kick});
        for (int map = 0; map < MAPS && !context_.materials.bindless(); ++map) {
            if (const std::uint16_t group = batch.variant.look.groups.at(map))
                call.textures.push_back(context_.materials.group(group, SLOT_MAPS + map));
        }
    }
}

void SceneView::upload_view(const View& view) {
    shader::ViewData data = view.shader_data();
    if (purpose_ == Purpose::color && context_.defined("LAMPS") != 0) {
        context_.profiler.measure(Work::prepare, "clusters", [&] {
            const Clusters clusters = make_clusters(context_.lights.lamps, view);
            clusters_.show(context_.uniforms.push(std::span(clusters.table)), "lists of lights");
            data.clusters = glm::ivec4(clusters.counts, 0);
            data.slicing = Vec4(clusters.slicing, 0, 0);
        });
    }
    view_data_ = context_.uniforms.push_one(data);
}

void SceneView::draw_depth(const gpu::Slice& target) {
    context_.share(SLOT_VIEW, view_data_);
    context_.begin_pass({.depth = target, .clear_depth = true});
    for (const DrawCall& call : opaque_) context_.submit(call);
    context_.device.end_pass();
}

void SceneView::draw_color(RenderTarget& target, Layer last) {
    context_.share(SLOT_VIEW, view_data_);
    context_.share(clusters_.binding());
    context_.timed("opaque", [&] {
        target.begin(context_.world.resources.get<Background>().color.linear());
        for (const DrawCall& call : opaque_) context_.submit(call);
    });
    draw_layer(Layer::backdrop, target);
    if (last >= Layer::water) draw_layer(Layer::water, target);
    if (!blended_.empty()) {
        context_.timed("blended", [&] {
            for (const DrawCall& call : blended_) context_.submit(call);
        });
    }
    if (last >= Layer::sprites) draw_layer(Layer::sprites, target);
    target.end();
    context_.share({SLOT_CLUSTERS});  // they end with the next preparation
}

void SceneView::draw_layer(Layer layer, RenderTarget& target) {
    for (RenderFeature* feature : context_.features) feature->draw(layer, target);
}

}  // namespace helio
