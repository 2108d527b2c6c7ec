#include "engine/render/renderer.h"

#include "engine/core/log.h"
#include "engine/render/clusters.h"
#include "engine/render/framing.h"
#include "engine/render/material_reader.h"
#include "engine/render/mesh_reader.h"
#include "engine/render/settings.h"
#include "engine/render/spatial_order.h"
#include "engine/render/sweeping.h"

namespace helio {

static int usable_samples(const gpu::Device& device, int wanted) {
    const int most = device.info().most_samples;
    if (wanted > most)
        log::warning("this driver has at most {} samples a pixel, so msaa is {} and not {}", most, most, wanted);
    return std::min(wanted, most);
}

/// Defines only grow, so that lights which come and go compile nothing.
static void define_lights(RenderContext& context, double suns, bool lamps, bool spots) {
    const auto raise = [&](const char* name, int value) {
        context.define(name, std::max(context.defined(name), value));
    };
    raise("SUNS", static_cast<int>(std::min(suns, 3.0)));
    raise("LAMPS", lamps ? 1 : 0);
    raise("SPOTS", spots ? 1 : 0);
}

static_assert(TONEMAP_NEUTRAL == static_cast<int>(Tonemap::neutral) &&
              TONEMAP_ACES == static_cast<int>(Tonemap::aces) && TONEMAP_NONE == static_cast<int>(Tonemap::none));

static bool is_spot(const Light& light) {
    return light.type == LightType::spot;
}

Renderer::Renderer(gpu::Device& device, World& world, Profiler& profiler)
    : context_(device, world, profiler),
      samples_(usable_samples(device, world.resources.get<RenderSettings>().msaa)),
      features_(world.resources.get<RenderFeatureKinds>().kinds.size()),
      main_(context_, Purpose::color),
      poses_(device, SLOT_POSES),
      lamps_(device, SLOT_LAMPS) {
    const auto& census = world.resources.get<Census>();
    define_lights(context_, census.most<Light>(std::mem_fn(&Light::is_sun)),
                  census.most<Light>(std::not_fn(&Light::is_sun)) > 0, census.most<Light>(is_spot) > 0);
    context_.define("TONEMAP", static_cast<int>(world.resources.get<RenderSettings>().tonemap));
    context_.define("MULTISAMPLED", samples_ > 1 ? 1 : 0);
    context_.define("BINDLESS", context_.materials.bindless() ? 1 : 0);
}

void Renderer::prime(Size size) {
    context_.priming = true;
    prepare(size);
    draw({});
    context_.priming = false;
    context_.revise();
    invalidate();
}

bool Renderer::is_stale(Size size) {
    World& world = context_.world;
    const std::optional<View> before = std::exchange(context_.view, main_view(world, size));
    if (world.tick != tick_ || context_.view != before || size != target_->size() ||
        world.entities.restructured_after(moment_))
        return true;
    const std::vector<DrawableChunk>& drawables = context_.drawables;
    return std::any_of(drawables.begin(), drawables.end(),
                       [&](const DrawableChunk& chunk) { return chunk.changed_after(moment_); });
}

bool Renderer::prepare(Size size) {
    Profiler& profiler = context_.profiler;
    const std::uint64_t bytes_before = context_.uniforms.total_bytes();
    bool stale = false;
    profiler.measure(Work::prepare, "extract", [&] {
        stale = is_stale(size);
        if (stale) extract();
    });
    if (!stale) return false;

    profiler.measure(Work::submit, "upload", [&] {
        upload_assets(size);
        start_features();
    });
    if (context_.view) {
        for (RenderFeature* feature : context_.features) feature->prepare();
        main_.prepare(*context_.view);
    }
    profiler.measure(Work::prepare, "extract", [&] { upload_lights(); });
    context_.counts.uploaded_bytes += context_.uniforms.total_bytes() - bytes_before;
    tick_ = context_.world.tick;
    moment_ = context_.world.entities.mark();
    return true;
}

void Renderer::extract() {
    World& world = context_.world;
    context_.turn();
    if (world.entities.restructured_after(moment_)) context_.drawables = find_drawables(world);
    if (world.resources.get<Meshes>().has_clips()) {
        context_.profiler.measure(Work::prepare, "poses", [&] {
            const std::vector<Vec4> poses = evaluate_poses(world, context_.drawables);
            poses_.show(context_.uniforms.push(std::span(poses)), "poses");
            context_.share(poses_.binding());
        });
    }

    const auto& [suns, lamps] = context_.lights = extract_lights(world);
    define_lights(context_, static_cast<double>(suns.size()), !lamps.empty(),
                  std::any_of(lamps.begin(), lamps.end(), [](const PlacedLight& lamp) { return is_spot(lamp.light); }));
    context_.lighting = {
        .ambient = Vec4(world.resources.get<Ambient>().light.rgb, world.resources.get<RenderSettings>().exposure),
        .clock = Vec4(static_cast<double>(world.tick) / kTicksPerSecond)};
}

void Renderer::upload_assets(Size size) {
    World& world = context_.world;
    if (!target_ || target_->size() != size) target_.emplace(context_, size, samples_);

    auto& materials = world.resources.get<Materials>();
    auto& looks = world.resources.get<Looks>();
    const MaterialRange changed = looks.update(materials);
    const std::size_t material_bytes = context_.materials.update(materials, changed, looks.textures(), world.jobs);
    for (const gpu::TextureBinding& binding : context_.materials.bindings()) context_.share(binding);

    auto& meshes = world.resources.get<Meshes>();
    const Meshes::Totals& totals = meshes.settle(world.jobs, world.resources.get<RenderSettings>().lod);
    const std::size_t mesh_bytes =
        context_.meshes.update(meshes, totals, !looks.textures().groups().empty() || !materials.shaders.empty());
    context_.share(context_.meshes.morphs());

    // A material's values, or its shader's time, can open holes in its shadow.
    const auto is_cut = [](const Look& look) { return look.alpha == Alpha::cutout; };
    const auto cuts_itself = [&](const Look& look) { return is_cut(look) && look.shader != 0; };
    const bool holes_changed = std::any_of(looks.all().begin(), looks.all().end(), [&](const Look& look) {
        return cuts_itself(look) || (is_cut(look) && material_bytes > 0);
    });
    if (std::exchange(looks_revision_, looks.revision()) != looks.revision() || mesh_bytes > 0 || holes_changed)
        context_.revise();
    context_.counts.uploaded_bytes += material_bytes + mesh_bytes;
}

void Renderer::start_features() {
    const auto& kinds = context_.world.resources.get<RenderFeatureKinds>().kinds;
    context_.features.clear();
    for (std::size_t i = 0; i < features_.size(); ++i) {
        if (!features_[i] && kinds[i].is_used(context_.world)) {
            features_[i] = kinds[i].make(context_);
            context_.revise();
        }
        if (features_[i]) context_.features.emplace_back(features_[i].get())->define();
    }
}

void Renderer::upload_lights() {
    shader::LightingData& lighting = context_.lighting;
    for (const PlacedLight& sun : context_.lights.suns)
        lighting.suns[lighting.counts.x++] = {Vec4(-sun.light.direction, sun.shadow), Vec4(sun.color, 0)};
    context_.share(SLOT_LIGHTING, context_.uniforms.push_one(lighting));
    if (context_.defined("LAMPS") == 0) return;
    const auto packed = pack_lamps(context_.lights.lamps);
    lamps_.show(context_.uniforms.push(std::span(packed)), "lights");
    context_.share(lamps_.binding());
}

DrawCounts Renderer::draw(const std::function<void()>& under_way) {
    context_.under_way = under_way;
    if (context_.view) {
        for (RenderFeature* feature : context_.features) feature->draw_ahead();
        main_.draw_color(*target_, Layer::sprites);
        context_.counts.visible += main_.instances();
    } else {
        context_.timed("opaque", [&] { target_->begin(context_.world.resources.get<Background>().color.linear()); });
        target_->end();
    }
    context_.under_way = nullptr;
    return std::exchange(context_.counts, {});
}

void add_rendering(Registry& registry) {
    add_render_settings(registry);
    add_meshes(registry);
    add_materials(registry);
    add_models(registry);
    add_lights(registry);
    add_framing(registry);
    add_spatial_order(registry);
    add_sweeping(registry);
}

}  // namespace helio
