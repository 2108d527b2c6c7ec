#include "engine/features/shadows/shadows.h"

#include "engine/core/log.h"
#include "engine/features/shadows/shadow_views.h"
#include "engine/render/scene_view.h"

namespace helio {
namespace {

/// An array of maps, each drawn only when what it shows has changed.
class ShadowMaps {
public:
    ShadowMaps(RenderContext& context, int slot, int size) : context_(context), slot_(slot), size_(size) {}

    int count() const { return static_cast<int>(maps_.size()); }

    void grow_to(int layers) {
        if (layers <= count()) return;
        texture_ = {
            context_.device,
            {.format = gpu::Format::depth32f, .size = {size_, size_}, .shape = gpu::Shape::array, .layers = layers},
            {.compares_depth = true}};
        context_.share(texture_.at(slot_));
        context_.revise();
        while (count() < layers) maps_.emplace_back(context_);
    }

    void show(int layer, const View& view) {
        Map& map = maps_.at(static_cast<std::size_t>(layer));
        map.stale = map.view.prepare(view);
    }

    bool stale() const {
        return std::any_of(maps_.begin(), maps_.end(), [](const Map& map) { return map.stale; });
    }

    void draw() {
        for (int layer = 0; layer < count(); ++layer) {
            Map& map = maps_[static_cast<std::size_t>(layer)];
            if (std::exchange(map.stale, false)) map.view.draw_depth({*texture_, 0, layer});
        }
    }

private:
    struct Map {
        explicit Map(RenderContext& context) : view(context, Purpose::depth) {}
        SceneView view;
        bool stale = false;
    };

    RenderContext& context_;
    int slot_;
    int size_;
    SampledTexture texture_;
    std::deque<Map> maps_;
};

/// How many suns, and how many maps for lamps.
struct Demand {
    int suns = 0;
    int lamp_maps = 0;
};

int maps_for(const Light& light) {
    return light.type == LightType::point ? 6 : 1;
}

Demand demand_of(World& world) {
    std::array<double, 3> now{};
    for (const Chunk& chunk : world.entities.chunks(Query::with<Light>())) {
        for (const Light& light : chunk.read<Light>())
            now.at(static_cast<std::size_t>(light.type)) += light.casts_shadows() ? 1 : 0;
    }
    const auto most = [&](LightType type) {
        const double foreseen = world.resources.get<Census>().most<Light>(
            [&](const Light& light) { return light.type == type && light.casts_shadows(); });
        return std::max(foreseen, now.at(static_cast<std::size_t>(type)));
    };
    return {static_cast<int>(std::min<double>(most(LightType::directional), MOST_SHADOWED_SUNS)),
            static_cast<int>(std::min<double>(6 * most(LightType::point) + most(LightType::spot), MOST_LAMP_SHADOWS))};
}

class ShadowFeature final : public RenderFeature {
public:
    static bool is_used(World& world) {
        const Demand demand = demand_of(world);
        return demand.suns + demand.lamp_maps > 0;
    }

    explicit ShadowFeature(RenderContext& context)
        : context_(context),
          settings_(context.world.resources.get<RenderSettings>().shadows),
          sun_maps_(context, SLOT_SUN_SHADOWS, settings_.size),
          lamp_maps_(context, SLOT_LAMP_SHADOWS, settings_.lamp_size) {}

    void define() override {
        const Demand demand = demand_of(context_.world);
        sun_maps_.grow_to(demand.suns * settings_.cascades);
        lamp_maps_.grow_to(demand.lamp_maps);
        // Shaders only need to know whether there is one sun, or more.
        context_.define("SUN_SHADOWS", std::min(sun_maps_.count() / settings_.cascades, 2));
        context_.define("CASCADES", settings_.cascades);
        context_.define("SHOW_CASCADES", settings_.show_cascades && sun_maps_.count() > 0 ? 1 : 0);
        context_.define("LAMP_SHADOWS", lamp_maps_.count() > 0 ? 1 : 0);
    }

    void prepare() override {
        context_.profiler.measure(Work::prepare, "shadows", [&] {
            shader::ShadowData data{.sizes = {1.0f / static_cast<float>(settings_.size),
                                              1.0f / static_cast<float>(settings_.lamp_size), 1 / sun_depth(settings_),
                                              0}};
            if (context_.priming) {
                (sun_maps_.count() > 0 ? sun_maps_ : lamp_maps_).show(0, *context_.view);
            } else {
                prepare_suns(data);
                prepare_lamps(data);
            }
            context_.share(SLOT_SHADOWS, context_.uniforms.push_one(data));
        });
    }

    void draw_ahead() override {
        if (!sun_maps_.stale() && !lamp_maps_.stale()) return;
        context_.timed("shadows", [&] {
            sun_maps_.draw();
            lamp_maps_.draw();
        });
    }

private:
    void prepare_suns(shader::ShadowData& data) {
        const std::vector<Sphere> reaches = cascade_reaches(*context_.view, settings_);
        for (std::size_t i = 0; i < reaches.size(); ++i)
            data.reaches[i] = Vec4(reaches[i].center, reaches[i].radius * reaches[i].radius);
        int layer = 0;
        for (PlacedLight& sun : context_.lights.suns) {
            if (!sun.light.casts_shadows() || sun.color == Vec3(0)) continue;
            if (layer == sun_maps_.count()) {
                if (!std::exchange(warned_, true))
                    log::warning("only the first {} directional lights cast shadows", MOST_SHADOWED_SUNS);
                break;
            }
            sun.shadow = layer / settings_.cascades;
            for (const Sphere& reach : reaches) {
                const View view = cascade_view(reach, sun.light.direction, settings_);
                const Quat to_sun = glm::conjugate(view.rotation);
                data.to_sun[sun.shadow] = glm::mat4_cast(to_sun);
                data.corners[layer] = Vec4(to_sun * view.eye + Vec3(-view.half_extent.x, view.half_extent.y, -view.far),
                                           0.5f / view.half_extent.x);
                sun_maps_.show(layer++, view);
            }
        }
    }

    /// If there are too few maps, the nearest lamps get them.
    std::vector<PlacedLight*> chosen_lamps() const {
        const View& camera = *context_.view;
        const Frustum frustum = camera.frustum();
        std::vector<PlacedLight*> lamps;
        for (PlacedLight& lamp : context_.lights.lamps) {
            if (lamp.light.casts_shadows() && reaches_into(frustum, lamp.reach())) lamps.push_back(&lamp);
        }
        std::stable_sort(lamps.begin(), lamps.end(), [&](const PlacedLight* a, const PlacedLight* b) {
            return glm::distance(a->position, camera.eye) < glm::distance(b->position, camera.eye);
        });
        int room = lamp_maps_.count();
        std::erase_if(lamps, [&](const PlacedLight* lamp) { return (room -= maps_for(lamp->light)) < 0; });
        std::sort(lamps.begin(), lamps.end());  // so that they keep their maps as the camera moves
        return lamps;
    }

    void prepare_lamps(shader::ShadowData& data) {
        int layer = 0;
        for (PlacedLight* lamp : chosen_lamps()) {
            lamp->shadow = layer;
            for (const View& view : lamp_views(*lamp, settings_.lamp_size)) {
                data.to_lamp[layer] = view.view_projection();
                data.lamp_texels[layer] = Vec4(view.pixel_at(1));
                lamp_maps_.show(layer++, view);
            }
        }
    }

    RenderContext& context_;
    const ShadowSettings& settings_;
    ShadowMaps sun_maps_;
    ShadowMaps lamp_maps_;
    bool warned_ = false;
};

}  // namespace

void add_shadows(Registry& registry) {
    add_render_feature<ShadowFeature>(registry);
}

}  // namespace helio
