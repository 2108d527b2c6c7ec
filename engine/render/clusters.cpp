#include "engine/render/clusters.h"

#include <numeric>

namespace helio {
namespace {

constexpr int kMostSlices = 32;

/// A lamp's reach, with x to the right, y down and z as depth.
struct SeenLamp {
    std::uint32_t number;
    Sphere sphere;
};

/// The tiles of one slice that a lamp reaches into.
struct Span {
    std::uint32_t lamp;
    int slice;
    glm::ivec2 first;
    glm::ivec2 last;
};

std::vector<SeenLamp> lamps_in_view(std::span<const PlacedLight> lamps, const View& view) {
    const Frustum frustum = view.frustum();
    std::vector<SeenLamp> seen;
    for (std::uint32_t i = 0; i < lamps.size(); ++i) {
        const Sphere reach = lamps[i].reach();
        if (reaches_into(frustum, reach))
            seen.push_back(
                {i, {glm::conjugate(view.rotation) * (reach.center - view.eye) * Vec3(1, -1, -1), reach.radius}});
    }
    return seen;
}

void choose_slices(const std::vector<SeenLamp>& seen, const View& view, Clusters& made) {
    float nearest = view.far;
    float farthest = view.near;
    for (const SeenLamp& lamp : seen) {
        nearest = std::min(nearest, std::max(lamp.sphere.center.z - lamp.sphere.radius, view.near));
        farthest = std::max(farthest, std::min(lamp.sphere.center.z + lamp.sphere.radius, view.far));
    }
    const int slices = std::min(static_cast<int>(seen.size()) + 1, kMostSlices);
    made.counts.z = slices + 2;
    made.slicing.x = static_cast<float>(slices) / std::log2(farthest * 1.02f / nearest);
    made.slicing.y = 1 - std::log2(nearest / 1.01f) * made.slicing.x;
}

void add_spans(const SeenLamp& lamp, const View& view, const Clusters& grid, std::vector<Span>& spans) {
    const auto& [center, radius] = lamp.sphere;
    const auto slice_at = [&](float depth) {
        return std::clamp(static_cast<int>(std::log2(std::max(depth, view.near)) * grid.slicing.x + grid.slicing.y), 1,
                          grid.counts.z - 2);
    };
    const auto start_of = [&](int slice) {
        return std::exp2((static_cast<float>(slice) - grid.slicing.y) / grid.slicing.x);
    };
    const Vec2 pixels(view.size.width, view.size.height);
    const auto tile_at = [&](const Vec2& place, float depth) {
        return (place / (view.half_extent * (view.orthographic ? 1 : depth)) + 1.0f) / 2.0f * pixels /
               float{CLUSTER_PIXELS};
    };

    for (int slice = slice_at(center.z - radius), last = slice_at(center.z + radius); slice <= last; ++slice) {
        const float front = std::max(start_of(slice), center.z - radius);
        const float back = std::max(std::min(start_of(slice + 1), center.z + radius), front);
        const float off_centre = center.z - std::clamp(center.z, front, back);
        const float widest = std::sqrt(std::max(radius * radius - off_centre * off_centre, 0.0f));
        const Vec2 low = glm::min(tile_at(Vec2(center) - widest, front), tile_at(Vec2(center) - widest, back));
        const Vec2 high = glm::max(tile_at(Vec2(center) + widest, front), tile_at(Vec2(center) + widest, back));
        const Vec2 tiles(grid.counts);
        spans.push_back({lamp.number, slice, glm::clamp(low, Vec2(0), tiles),
                         glm::floor(glm::clamp(high, Vec2(-1), tiles - 1.0f))});
    }
}

template <class Visit>
void each_cluster(const std::vector<Span>& spans, const glm::ivec3& counts, const Visit& visit) {
    for (const Span& span : spans) {
        for (int y = span.first.y; y <= span.last.y; ++y) {
            for (int x = span.first.x; x <= span.last.x; ++x)
                visit(static_cast<std::size_t>((span.slice * counts.y + y) * counts.x + x), span.lamp);
        }
    }
}

}  // namespace

Clusters make_clusters(std::span<const PlacedLight> lamps, const View& view) {
    Clusters made{.counts = {(glm::ivec2(view.size.width, view.size.height) + CLUSTER_PIXELS - 1) / CLUSTER_PIXELS, 1}};
    const std::vector<SeenLamp> seen = lamps_in_view(lamps, view);
    if (!seen.empty()) choose_slices(seen, view, made);
    std::vector<Span> spans;
    for (const SeenLamp& lamp : seen) add_spans(lamp, view, made, spans);

    // Each entry first counts its lamps, then holds its list's end, and moves back to the start as that is filled.
    std::vector<std::uint32_t>& table = made.table;
    const auto heads = static_cast<std::uint32_t>(made.counts.x * made.counts.y * made.counts.z + 1);
    table.resize(heads);
    each_cluster(spans, made.counts, [&](std::size_t cluster, std::uint32_t) { ++table[cluster]; });
    std::inclusive_scan(table.begin(), table.end(), table.begin(), std::plus(), heads);
    table.resize(table.back());
    each_cluster(spans, made.counts, [&](std::size_t cluster, std::uint32_t lamp) { table[--table[cluster]] = lamp; });
    return made;
}

std::vector<std::array<Vec4, LAMP_TEXELS>> pack_lamps(std::span<const PlacedLight> lamps) {
    std::vector<std::array<Vec4, LAMP_TEXELS>> packed;
    for (const PlacedLight& lamp : lamps) {
        const Light& light = lamp.light;
        const float edge = std::cos(glm::radians(light.angle) / 2);
        const float steepness =
            1 / std::max(std::cos(glm::radians(light.angle) / 2 * (1 - light.softness)) - edge, 1e-5f);
        std::array<Vec4, LAMP_TEXELS>& texels = packed.emplace_back();
        texels[LAMP_PLACE] = Vec4(lamp.position, 1 / (light.range * light.range));
        texels[LAMP_COLOR] = Vec4(lamp.color, lamp.shadow);
        texels[LAMP_CONE] = light.type == LightType::spot ? Vec4(light.direction, -edge) * steepness : Vec4(0, 0, 0, 1);
    }
    return packed;
}

}  // namespace helio
