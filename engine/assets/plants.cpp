#include "engine/assets/plants.h"

#include <numbers>

#include "engine/assets/plant_pictures.h"
#include "engine/assets/shapes.h"
#include "engine/core/noise.h"
#include "engine/core/random.h"

namespace helio {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr Vec3 kUp(0, 1, 0);

struct Limb {
    Vec3 from;
    Vec3 to;
    Vec2 radii;
};

/// A picture of foliage. It is lit as part of the whole crown, and not as the flat thing that it is.
struct Card {
    Vec3 center;
    Vec3 right;  // half of its width
    Vec3 up;     // half of its height
    Vec3 normal;
    Vec3 base_color;
    Vec3 tip_color;
};

struct Skeleton {
    std::vector<Limb> limbs;
    std::vector<Card> cards;  // in an order of which any start covers the crown evenly
};

class Grower {
public:
    explicit Grower(int seed) : random_(static_cast<std::uint64_t>(seed)) {}

    Skeleton conifer() {
        constexpr int kBranches = 420;
        const float height = between(12, 15);
        made_.limbs.push_back({-kUp, kUp * height * 0.97f, {0.26f, 0.02f}});
        for (int i = 0; i < kBranches; ++i) {
            const float share = 1 - std::pow(1 - evenly(i, 0.7548777f), 0.7f);
            const Vec3 outward = around(evenly(i, 0.5698403f));
            const float length = (0.45f + 2.7f * (1 - share)) * between(0.7f, 1.1f);
            const Vec3 root = kUp * height * glm::mix(0.17f, 0.97f, share);
            const Vec3 along = glm::normalize(outward + kUp * (glm::mix(-0.5f, 0.1f, share) +
                                                               1.6f * std::pow(share, 10.0f) + between(-0.12f, 0.12f)));
            const Vec3 across = glm::angleAxis(between(-0.9f, 0.9f), along) * glm::cross(outward, kUp);
            const Vec3 tint = tinted() * glm::mix(0.7f, 1.0f, share);
            made_.cards.push_back({root + along * length * 0.58f, across * length * 0.27f, along * length * 0.46f,
                                   glm::normalize(outward + kUp * 0.7f + any_way() * 0.3f), tint * 0.25f, tint});
        }
        return made_;
    }

    /// Boughs with a ball of leaves on each, within a crown of these radii.
    Skeleton leafy(const Vec3& center, const Vec3& radii, float trunk, int cards, float leaf) {
        constexpr int kBoughs = 22;
        const Vec3 top = center + Vec3(between(-0.3f, 0.3f), radii.y * 0.5f, 0);
        if (trunk > 0) made_.limbs.push_back({-kUp, top, {trunk, trunk / 4}});
        std::vector<Vec3> ends;
        for (int i = 0; i < kBoughs; ++i) {
            const float rise = glm::mix(-0.65f, 1.0f, (static_cast<float>(i) + 0.5f) / kBoughs);
            ends.push_back(center + (around(evenly(i, 0.618034f)) * std::sqrt(1 - rise * rise) + kUp * rise) * radii *
                                        between(0.55f, 0.85f));
            if (trunk > 0)
                made_.limbs.push_back({top * glm::clamp((ends.back().y - radii.x * 0.6f) / top.y, 0.3f, 1.0f),
                                       ends.back(),
                                       {trunk / 3.5f, trunk / 12}});
        }
        for (int i = 0; i < cards; ++i) {
            const Vec3 outward = any_way();
            const Vec3 place = ends[static_cast<std::size_t>(i % kBoughs)] +
                               outward * radii.x * between(0.15f, 0.36f) * Vec3(1, 0.8f, 1);
            const Vec3 in_crown = (place - center) / radii;
            const Quat facing = rotation_facing(outward + any_way() * 0.9f);
            const Vec3 tint =
                tinted() *
                glm::mix(0.25f, 1.0f, glm::smoothstep(0.3f, 1.15f, glm::length(in_crown) + 0.25f * in_crown.y));
            made_.cards.push_back({place, facing * Vec3(leaf, 0, 0), facing * Vec3(0, leaf, 0),
                                   glm::normalize(in_crown + outward * 0.7f + kUp * 0.45f), tint, tint});
        }
        return made_;
    }

    Skeleton grass() {
        for (int i = 0; i < 12; ++i) {
            const Vec3 root = around(evenly(i, 0.618034f)) * 0.9f * std::sqrt(evenly(i, 0.7548777f));
            const Vec3 up = (kUp + any_way() * 0.3f) * between(0.16f, 0.3f);
            const Vec3 tint = tinted();
            made_.cards.push_back({root + up * 0.9f, around(between(0, 1)) * 0.36f, up,
                                   glm::normalize(kUp + any_way() * 0.3f), tint * 0.55f, tint});
        }
        return made_;
    }

private:
    static float evenly(int i, float step) { return glm::fract(0.5f + static_cast<float>(i) * step); }
    static Vec3 around(float turns) { return {std::cos(kTurn * turns), 0, std::sin(kTurn * turns)}; }
    float between(float low, float high) { return random_.between(low, high); }

    Vec3 any_way() {
        const float rise = between(-1, 1);
        return around(between(0, 1)) * std::sqrt(1 - rise * rise) + kUp * rise;
    }

    Vec3 tinted() {
        const float level = between(0.75f, 1);
        return level * Vec3(between(0.75f, 1), 1, 0.9f);
    }

    Random random_;
    Skeleton made_;
};

void add_limb(Geometry& wood, const Limb& limb, std::uint32_t sides) {
    const Quat frame = rotation_facing(limb.to - limb.from);
    const auto first = static_cast<std::uint32_t>(wood.positions.size());
    for (std::uint32_t side = 0; side <= sides; ++side) {
        const float share = static_cast<float>(side) / static_cast<float>(sides);
        const Vec3 outward = frame * Vec3(std::cos(kTurn * share), std::sin(kTurn * share), 0);
        wood.positions.insert(wood.positions.end(),
                              {limb.from + outward * limb.radii.x, limb.to + outward * limb.radii.y});
        wood.normals.insert(wood.normals.end(), 2, outward);
        wood.uvs.insert(wood.uvs.end(), {{share, 0}, {share, glm::distance(limb.from, limb.to) / 1.5f}});
        const std::uint32_t here = first + 2 * side;
        if (side < sides)
            wood.indices.insert(wood.indices.end(), {here, here + 1, here + 2, here + 2, here + 1, here + 3});
    }
}

/// It has triangles for both sides, since a two-sided material would turn the normal round on its back.
void add_card(Geometry& leaves, const Card& card, const Vec2& growth) {
    const auto first = static_cast<std::uint32_t>(leaves.positions.size());
    for (const Vec2 uv : {Vec2(0, 1), Vec2(1, 1), Vec2(1, 0), Vec2(0, 0)}) {
        leaves.positions.push_back(card.center + card.right * growth.x * (2 * uv.x - 1) +
                                   card.up * growth.y * (1 - 2 * uv.y));
        leaves.normals.push_back(card.normal);
        leaves.uvs.push_back(uv);
        leaves.colors.emplace_back(glm::mix(card.tip_color, card.base_color, uv.y), 1);
    }
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3, 0, 2, 1, 0, 3, 2}) leaves.indices.push_back(first + corner);
}

/// Each level keeps a third of the cards of the last, and widens them (Cook and others, 2007). `lengthening` is how
/// much of that goes into their length, which would change the outline of some plants.
Geometry flesh_out(const Skeleton& skeleton, float lengthening) {
    Geometry all;
    const float card_size = glm::length(skeleton.cards.front().right);
    std::size_t cards = skeleton.cards.size();
    for (int level = 0; level < 4 && cards >= 3; ++level, cards /= 3) {
        const float growth = std::pow(1.65f, static_cast<float>(level));
        Geometry wood;
        Geometry leaves;
        for (std::size_t i = 0; i < std::min(skeleton.limbs.size(), level < 2 ? skeleton.limbs.size() : 1); ++i)
            add_limb(wood, skeleton.limbs[i], i == 0 && level < 2 ? 8 : 3);
        for (std::size_t i = 0; i < cards; ++i)
            add_card(leaves, skeleton.cards[i], {std::pow(growth, 1 - lengthening), std::pow(growth, lengthening)});

        std::vector<MeshPart>& parts =
            level == 0 ? all.parts
                       : all.coarser.emplace_back(Geometry::Level{card_size * 0.043f * std::pow(growth, 1.5f)}).parts;
        if (!wood.indices.empty()) parts.push_back(append(all, wood));
        parts.emplace_back(append(all, leaves)).slot = 1;
    }
    return all;
}

Material matte(std::uint32_t srgb, std::uint32_t image) {
    return {.shading = Shading::phong,
            .color = {Vec3(srgb >> 16, srgb >> 8 & 255, srgb & 255) / 255.0f},
            .specular = {},
            .texture = {image}};
}

Model plant_model(Geometry geometry, std::uint32_t leaf_color, const Image& foliage, bool is_birch = false) {
    Model model{.geometry = std::move(geometry),
                .materials = {matte(is_birch ? 0xe0dccf : 0x6b5744, 1), matte(leaf_color, 2)},
                .material_names = {"bark", "leaves"},
                .pictures = {{.name = "bark", .bytes = encode_png(draw_bark(is_birch))},
                             {.name = "leaves", .bytes = encode_png(foliage)}}};
    model.materials[1].alpha = Alpha::cutout;
    model.materials[1].cutoff = 0.3f;  // low, or the averaging of mipmaps would thin far foliage out
    return model;
}

Model rock_model(int seed) {
    Geometry stone = make_shape(Shape::sphere, 16);
    for (Vec3& position : stone.positions) {
        const Vec2 place = Vec2(position.x, position.z) * 1.7f + position.y * Vec2(1.3f, -2.1f);
        position *= Vec3(1.2f, 0.7f, 1) * (1 + 0.9f * fractal_noise(place, 3, static_cast<std::uint64_t>(seed)));
        stone.colors.emplace_back(
            Vec3(glm::clamp(0.7f + position.y + 0.5f * fractal_noise(place * 4.0f, 2, 1), 0.0f, 1.0f)), 1);
    }
    make_normals(stone, 30);
    optimize(stone);
    return {.geometry = std::move(stone), .materials = {matte(0x8a8780, 0)}, .material_names = {"stone"}};
}

Model shape_plant(const Plant& plant) {
    Grower grower(plant.seed);
    switch (plant.kind) {
        case PlantKind::conifer: return plant_model(flesh_out(grower.conifer(), 0.1f), 0x557a45, draw_needles());
        case PlantKind::broadleaf:
            return plant_model(flesh_out(grower.leafy({0, 6.2f, 0}, {4, 3.8f, 4}, 0.36f, 560, 0.62f), 0.45f), 0x7ba040,
                               draw_leaves());
        case PlantKind::birch:
            return plant_model(flesh_out(grower.leafy({0, 7.5f, 0}, {2.4f, 4.6f, 2.4f}, 0.17f, 520, 0.45f), 0.45f),
                               0xa5b845, draw_leaves(), true);
        case PlantKind::bush:
            return plant_model(flesh_out(grower.leafy({0, 0.55f, 0}, {1, 0.8f, 1}, 0, 110, 0.3f), 0.45f), 0x648c3c,
                               draw_leaves());
        case PlantKind::grass: return plant_model(flesh_out(grower.grass(), 0), 0x8aa648, draw_blades());
        default: return rock_model(plant.seed);
    }
}

}  // namespace

Model grow_plant(const Plant& plant) {
    Model model = shape_plant(plant);
    if (plant.kind == PlantKind::grass) model.materials[1].casts_shadows = false;
    model.rest_bounds = model.moving_bounds = model.geometry.bounds();
    model.content_hash = model.geometry.indices.size();
    return model;
}

}  // namespace helio
