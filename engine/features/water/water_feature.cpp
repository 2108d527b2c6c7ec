#include "engine/features/water/water_feature.h"

#include <numbers>

#include "engine/core/random.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

/// A sum of waves that each fit a whole number of times, as a normal map.
Image draw_waves() {
    constexpr float kTurn = 2 * std::numbers::pi_v<float>;
    struct Wave {
        Vec2 crests;
        float phase;
    };
    Random random(7);
    std::array<Wave, 40> waves{};
    for (Wave& wave : waves) {
        const double angle = (random.unit() - 0.5) * 3;
        wave = {glm::round(glm::dvec2(std::cos(angle), std::sin(angle)) * 2.0 * std::pow(12, random.unit())),
                static_cast<float>(random.unit())};
    }
    return draw_raster<Rgba8>({128, 128}, [&](const Vec2& place) {
        Vec2 slope(0);
        for (const Wave& wave : waves)
            slope += glm::normalize(wave.crests) * std::cos(kTurn * (glm::dot(wave.crests, place) + wave.phase));
        return Rgba8(glm::round(glm::clamp(slope * 0.045f + 0.5f, 0.0f, 1.0f) * 255.0f), 255, 255);
    });
}

/// Leaves out any tilt, since water is level.
Mat4 sheet_transform(const EntityStore& store, Entity entity, const Water& water) {
    Mat4 to_world = world_transform(store, entity).matrix();
    to_world[0] *= Vec4(water.size.x, 0, water.size.x, 0);
    to_world[2] *= Vec4(water.size.y, 0, water.size.y, 0);
    return to_world;
}

}  // namespace

View mirrored_view(const View& camera, float height) {
    View view = camera;
    view.eye.y = 2 * height - camera.eye.y;
    view.rotation = Quat(camera.rotation.w, -camera.rotation.x, camera.rotation.y, -camera.rotation.z);
    view.size = {(camera.size.width + 1) / 2, (camera.size.height + 1) / 2};
    view.floor = Vec4(0, 1, 0, -height);
    return view;
}

void WaterFeature::prepare() {
    context_.profiler.measure(Work::prepare, "water", [&] {
        World& world = context_.world;
        sheets_.clear();
        reflections_used_ = 0;
        if (context_.priming) {
            const Mat4 point =
                glm::translate(Mat4(1), context_.view->eye - Vec3(0, 1, 0)) * glm::scale(Mat4(1), Vec3(0));
            for (const Water& water : world.resources.get<Census>().samples<Water>()) add_sheet(water, point);
            return;
        }
        const Frustum frustum = context_.view->frustum();
        for (const Chunk& chunk : world.entities.chunks(Query::with<Water, Position, Rotation, Scale>())) {
            for (std::size_t i = 0; i < chunk.size(); ++i) {
                const Water& water = chunk.read<Water>()[i];
                const Mat4 to_world = sheet_transform(world.entities, chunk.entities()[i], water);
                if (reaches_into(frustum, {{-0.5f, 0, -0.5f}, {0.5f, 0, 0.5f}}, to_world)) add_sheet(water, to_world);
            }
        }
    });
}

void WaterFeature::add_sheet(const Water& water, const Mat4& to_world) {
    const View& camera = *context_.view;
    if (below_.size() != camera.size) {
        below_ = {context_.device, {.size = camera.size}, {}};
        below_depth_ = {context_.device, {.format = gpu::Format::depth32f, .size = camera.size}, {.nearest = true}};
    }
    const bool reflects = water.reflects && camera.eye.y > to_world[3].y;
    const shader::WaterData data{
        to_world, Vec4(water.color.linear(), 1 / water.clarity),
        Vec4(1 / water.wave_size, water.waves, context_.lighting.clock.x * water.wave_speed / water.wave_size,
             reflects ? 1 : 0)};
    const auto describe = [](const Defines& defines) {
        return gpu::PipelineDesc{.vertex = shader_source("water.vert", defines),
                                 .fragment = shader_source("water.frag", defines),
                                 .depth_test = true,
                                 .depth_write = true};
    };
    const SampledTexture& above = reflects ? reflection_at(to_world[3].y).target->picture() : below_;
    sheets_.push_back({.pipeline = context_.pipeline("water", describe),
                       .textures = {waves_of(water).at(SLOT_OWN), above.at(SLOT_OWN + 1), below_.at(SLOT_OWN + 2),
                                    below_depth_.at(SLOT_OWN + 3)},
                       .object = context_.uniforms.push_one(data),
                       .vertices = 6,
                       .triangles = 2});
}

const WaterFeature::Reflection& WaterFeature::reflection_at(float height) {
    for (std::size_t i = 0; i < reflections_used_; ++i) {
        if (reflections_[i].height == height) return reflections_[i];
    }
    if (reflections_used_ == reflections_.size()) reflections_.emplace_back(context_);
    Reflection& reflection = reflections_[reflections_used_++];
    const View view = mirrored_view(*context_.view, height);
    if (!reflection.target || reflection.target->size() != view.size) reflection.target.emplace(context_, view.size, 1);
    reflection.view.prepare(view);
    reflection.height = height;
    reflection.stale = true;
    return reflection;
}

const SampledTexture& WaterFeature::waves_of(const Water& water) {
    SampledTexture& waves = waves_[water.normal_map.id];
    if (!waves)
        waves = {context_.device,
                 water.normal_map ? water.normal_map.in(context_.world.resources).image.get().content : draw_waves(),
                 gpu::Format::rgba8, kRepeating};
    return waves;
}

void WaterFeature::draw_ahead() {
    for (Reflection& reflection : reflections_) {
        if (std::exchange(reflection.stale, false))
            context_.timed("reflection", [&] { reflection.view.draw_color(*reflection.target, Layer::backdrop); });
    }
}

void WaterFeature::draw(Layer layer, RenderTarget& target) {
    if (layer != Layer::water || sheets_.empty()) return;
    context_.timed("water", [&] {
        target.copy_to(*below_, *below_depth_);
        for (const DrawCall& sheet : sheets_) context_.submit(sheet);
    });
}

}  // namespace helio
