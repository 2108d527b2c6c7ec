#include "engine/features/terrain/scatter.h"

#include <numbers>

#include "engine/core/noise.h"
#include "engine/core/random.h"
#include "engine/features/terrain/terrain.h"
#include "engine/world/hierarchy.h"
#include "engine/world/label.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

struct Scatter {
    Label terrain;
    GroundLimits limits;
    float radius = 0;
    float clumps = 0;
    bool align = false;
    std::uint64_t seed = 0;  ///< Drawn for each copy, and 0 once it is planted.
};

std::optional<Conflict> check_scatter(const Scatter& scatter) {
    if (!scatter.terrain) return Conflict{"terrain", "name the entity that is the 'terrain'"};
    return type_of<GroundLimits>().check(&scatter.limits);
}

Type describe(Tag<Scatter>) {
    Type type = record<Scatter>(
        "scatter",
        field("terrain", &Scatter::terrain, "The entity to stand on. The y of `position` is then the height above it."),
        field("radius", &Scatter::radius, "Only this near to the x and z of `position`. 0 is anywhere.").at_least(0),
        field("clumps", &Scatter::clumps, "Gathers copies into groves about this many metres across. 0 is even.")
            .at_least(0),
        field("align", &Scatter::align, "Leans with the ground."));
    type.read = [](Reader& reader, const Node& node, void* value, const Range&) {
        reader.read_fields(type_of<Scatter>(), node, value);
        expect_entity(reader, static_cast<Scatter*>(value)->terrain, place_of(node, "terrain"));
        std::uint64_t& seed = static_cast<Scatter*>(value)->seed;
        reader.note_random(&seed, sizeof seed, {}, [stream = reader.new_stream()](void* drawn, std::uint64_t copy) {
            *static_cast<std::uint64_t*>(drawn) = Random::at(stream, copy).next() | 1;
        });
    };
    return checked(type.with_fields_of(&Scatter::limits), check_scatter).with_shorthand("terrain");
}

std::optional<Ground::Point> find_place(const Scatter& scatter, const Ground& ground, const Vec3& center) {
    constexpr int kTries = 20'000;
    Random random(scatter.seed);
    for (int attempt = 0; attempt < kTries; ++attempt) {
        const double first = random.unit();
        const Vec2 drawn(first, random.unit());
        const float angle = 2 * std::numbers::pi_v<float> * drawn.y;
        const std::optional<Ground::Point> point =
            scatter.radius == 0 ? ground.across(drawn)
                                : ground.under(center + Vec3(std::cos(angle), 0, std::sin(angle)) * scatter.radius *
                                                            std::sqrt(drawn.x));
        if (!point) continue;
        const GroundLimits& limits = scatter.limits;
        const float slope = glm::degrees(std::acos(std::clamp(point->normal.y, 0.0f, 1.0f)));
        if (point->position.y < limits.min_height || point->position.y > limits.max_height ||
            slope < limits.min_slope || slope > limits.max_slope)
            continue;
        const Vec2 place(point->position.x, point->position.z);
        if (scatter.clumps == 0 ||
            random.unit() < 0.02 + glm::smoothstep(0.0f, 0.15f, fractal_noise(place / scatter.clumps, 2, 1)))
            return point;
    }
    return std::nullopt;
}

void plant(World& world, const Chunk& chunk) {
    std::optional<Ground> ground;
    Label named;
    for (std::size_t i = 0; i < chunk.size(); ++i) {
        const Scatter& scatter = chunk.read<Scatter>()[i];
        if (scatter.seed == 0) continue;
        const std::string& name = world.resources.get<Labels>()[scatter.terrain];
        if (std::exchange(named, scatter.terrain) != scatter.terrain) ground = Ground::of(world, world.find(name));
        if (!ground) throw InputError("cannot scatter on '{}', which is not a terrain", name);

        const Mat4 from_parent = parent_transform(world.entities, chunk.entities()[i]).matrix();
        Vec3& position = chunk.write<Position>()[i].value;
        const std::optional<Ground::Point> point = find_place(scatter, *ground, from_parent * Vec4(position, 1));
        if (!point)
            throw InputError(
                "cannot scatter on '{}': next to none of it keeps to the limits of height, slope and radius", name);
        position = Vec3(glm::inverse(from_parent) * Vec4(point->position, 1)) + Vec3(0, position.y, 0);
        if (scatter.align) {
            Quat& rotation = chunk.write<Rotation>()[i].value;
            rotation = Quat(Vec3(0, 1, 0), point->normal) * rotation;
        }
        chunk.write<Scatter>()[i].seed = 0;
    }
}

struct LastScatter {
    Version moment = 0;
};

void plant_new(World& world) {
    Version& last = world.resources.get<LastScatter>().moment;
    for (const Chunk& chunk : world.entities.chunks(Query::with<Scatter, Position, Rotation>())) {
        if (chunk.changed_after<Scatter>(last)) plant(world, chunk);
    }
    last = world.entities.mark();
}

}  // namespace

void add_scatter(Registry& registry) {
    registry.add_component<Scatter>("scatter", "Plants the entity at a random place on a terrain.");
    registry.add_system({.name = "scatter", .start = plant_new, .run = plant_new});
}

}  // namespace helio
