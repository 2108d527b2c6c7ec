#include "engine/render/occlusion.h"

#include <atomic>
#include <glm/gtx/component_wise.hpp>
#include <numeric>

namespace helio {
namespace {

constexpr int kStripRows = 32;

/// How far from a pixel's centre, in pixels, a surface can touch it: rounding in the driver, or else its samples too.
float slack_of(bool multisampled) {
    return multisampled ? 0.75f : 1.0f / 64;
}

/// The resource that keeps its memory between frames.
struct Strips {
    std::vector<std::vector<Candidate>> candidates;
};

class StripTracer {
public:
    StripTracer(World& world, const View& view, bool multisampled, VisibleSet& visible)
        : meshes_(world.resources.get<Meshes>()),
          looks_(world.resources.get<Looks>()),
          view_(view),
          visible_(visible),
          slack_(slack_of(multisampled)) {
        const Vec2 step = 2.0f * view.half_extent / Vec2(view.size.width, view.size.height) * Vec2(1, -1);
        const Vec2 first = view.half_extent * Vec2(-1, 1) + step / 2.0f;
        across_ = glm::mat3_cast(view.rotation) *
                  Mat3(Vec3(step.x, 0, 0), Vec3(0, step.y, 0), Vec3(first, view.orthographic ? 0 : -1));
    }

    void run(std::span<const Candidate> unsorted, int strip) const {
        // Tracing a large object costs more than it is likely to save, so only the nearest few are.
        constexpr int kLargeArea = 64 * kStripRows;
        constexpr int kMostLarge = 16;

        thread_local std::vector<float> depths;
        const int tiles_across = (view_.size.width + DepthTiles::kSide - 1) / DepthTiles::kSide;
        depths.assign(static_cast<std::size_t>(tiles_across * DepthTiles::kSide * kStripRows),
                      std::numeric_limits<float>::max());
        const DepthTiles tiles{depths.data(), tiles_across, strip * kStripRows};

        int large = 0;
        for (const Candidate& candidate : near_to_far(unsorted)) {
            if (!shows_in(tiles, candidate.rect, candidate.nearest)) continue;
            trace(tiles, candidate, candidate.rect.area() <= kLargeArea || ++large <= kMostLarge);
        }
    }

private:
    /// A counting sort by coarse depth.
    static const std::vector<Candidate>& near_to_far(std::span<const Candidate> candidates) {
        const auto step_of = [](const Candidate& candidate) {
            return std::bit_cast<std::uint32_t>(candidate.nearest) >> 16;
        };
        std::uint32_t least = ~0u;
        std::uint32_t most = 0;
        for (const Candidate& candidate : candidates) {
            least = std::min(least, step_of(candidate));
            most = std::max(most, step_of(candidate));
        }
        std::vector<std::uint32_t> starts(most - least + 1);
        for (const Candidate& candidate : candidates) ++starts[step_of(candidate) - least];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0u);
        thread_local std::vector<Candidate> sorted;
        sorted.resize(candidates.size());
        for (const Candidate& candidate : candidates) sorted[starts[step_of(candidate) - least]++] = candidate;
        return sorted;
    }

    [[gnu::flatten]] void trace(const DepthTiles& tiles, const Candidate& candidate, bool is_worth_it) const {
        VisibleRows& rows = visible_[candidate.place / kChunkRows];
        const std::size_t row = candidate.place % kChunkRows;
        const std::atomic_ref shown(rows.faces[row]);
        const Mesh& mesh = meshes_[rows.chunk->mesh(row)];
        const Silhouette& silhouette = mesh.data->silhouette;
        const Affine matrix = rows.chunk->matrix(row);
        const Mat3 to_own = glm::inverse(glm::transpose(Mat3(matrix.rows[0], matrix.rows[1], matrix.rows[2])));
        const Vec3 stretch = glm::sqrt(to_own[0] * to_own[0] + to_own[1] * to_own[1] + to_own[2] * to_own[2]);
        if (!silhouette.outer || !(glm::compAdd(stretch) < 1e7f))
            return shown.store(kAllFaces, std::memory_order_relaxed);  // squashed flat

        const Vec3 offset = view_.eye - matrix.translation();
        const Vec3 eye = to_own * offset;
        const Vec3 ahead = view_.orthographic ? to_own * view_.forward() : Vec3(0);
        PixelRays rays{Mat3(0), Mat3(Vec3(0), Vec3(0), ahead), view_.near};
        (view_.orthographic ? rays.origin : rays.direction) = to_own * across_;
        rays.origin[2] += eye;

        // In metres: the slack at its far side, and what floats lose this far from the origin.
        const float farthest =
            glm::length(offset) + (glm::length(mesh.bounds.center) + mesh.bounds.radius) * matrix.stretch();
        const float pixel = view_.pixel_at(farthest);
        const float margin = slack_ * pixel + 1e-6f * (farthest + glm::compMax(glm::abs(view_.eye)));
        const Box outer{silhouette.outer->low - margin * stretch, silhouette.outer->high + margin * stretch};

        const Look* look = rows.chunk->only_look(row, mesh, looks_);
        const Vec3 inset = (margin + (rows.levels[row] > 0 ? 2 * pixel : 0)) * stretch;
        const Box inner = silhouette.inner ? Box{silhouette.inner->low + inset, silhouette.inner->high - inset} : Box();
        const bool hides =
            look != nullptr && look->alpha == Alpha::opaque && glm::all(glm::lessThan(inner.low, inner.high));
        const FaceMask faces =
            is_worth_it ? trace_boxes(tiles, candidate.rect, rays, outer, hides ? &inner : nullptr) : kAllFaces;
        if ((faces & ~shown.load(std::memory_order_relaxed)) != 0) shown.fetch_or(faces, std::memory_order_relaxed);
    }

    const Meshes& meshes_;
    const Looks& looks_;
    const View& view_;
    VisibleSet& visible_;
    float slack_;
    Mat3 across_;  // from (x, y, 1) to a pixel's direction, or in an orthographic view to its offset from the eye
};

}  // namespace

void add_candidates(const View& view, bool multisampled, const SphereColumns& spheres, VisibleRows& visible) {
    // A point is drawn three pixels wide. Any other mesh has a box of its own to be traced against.
    const float slack = slack_of(multisampled) + (visible.has_points ? 2 : 0);
    const Mat3 to_view = glm::mat3_cast(glm::conjugate(view.rotation));
    const Vec2 pixels(view.size.width, view.size.height);
    const Vec2 scale = pixels / (2.0f * view.half_extent);
    const Vec2 middle = pixels / 2.0f - 0.5f;

    // Columns and no branches, so that the compiler makes vectors of it.
    alignas(64) std::array<std::array<float, kChunkRows>, 5> found;
    auto& [lefts, tops, rights, bottoms, nearests] = found;
    const float flat = view.orthographic ? 1 : 0;
    for (std::size_t row = 0, count = (*visible.chunk)->size(); row < count; ++row) {
        const Vec3 center = to_view * (Vec3(spheres.x[row], spheres.y[row], spheres.z[row]) - view.eye);
        const float radius = spheres.radius[row] * 1.001f;
        nearests[row] = std::max(-center.z - radius, view.near);
        const float at_front = 1 / (flat + (1 - flat) * nearests[row]);
        const float at_back = 1 / (flat + (1 - flat) * std::max(radius - center.z, view.near));
        const auto least = [&](float place) {
            return std::min((place - radius) * at_front, (place - radius) * at_back);
        };
        lefts[row] = std::min(std::max(middle.x + least(center.x) * scale.x - slack, 0.0f), pixels.x);
        tops[row] = std::min(std::max(middle.y + least(-center.y) * scale.y - slack, 0.0f), pixels.y);
        rights[row] = std::max(std::min(middle.x - least(-center.x) * scale.x + slack, pixels.x - 1), -1.0f);
        bottoms[row] = std::max(std::min(middle.y - least(center.y) * scale.y + slack, pixels.y - 1), -1.0f);
    }

    visible.is_traced = true;
    visible.faces.fill(0);
    visible.candidates.clear();
    for (const std::uint16_t row : std::span(visible.rows).first(visible.count)) {
        const auto rounded_up = [](float place) {
            return static_cast<int>(place) + (static_cast<float>(static_cast<int>(place)) < place ? 1 : 0);
        };
        const glm::u16vec2 low(rounded_up(lefts[row]), rounded_up(tops[row]));
        if (!(rights[row] >= low.x && bottoms[row] >= low.y)) continue;  // it covers no sample
        visible.candidates.push_back(
            {{low.x, low.y, static_cast<std::uint16_t>(rights[row]), static_cast<std::uint16_t>(bottoms[row])},
             nearests[row],
             row});
    }
}

void mark_shown(World& world, const View& view, bool multisampled, VisibleSet& visible) {
    // Each group of chunks deals its candidates out to lists of its own, which a strip then joins in order.
    constexpr std::size_t kGroups = 16;
    const auto strips = static_cast<std::size_t>((view.size.height + kStripRows - 1) / kStripRows);
    std::vector<std::vector<Candidate>>& lists = world.resources.get<Strips>().candidates;
    lists.resize(kGroups * strips);
    const auto deal = [&](std::size_t group) {
        for (std::size_t strip = 0; strip < strips; ++strip) lists[group * strips + strip].clear();
        for (std::size_t chunk = group * visible.size() / kGroups; chunk < (group + 1) * visible.size() / kGroups;
             ++chunk) {
            for (const Candidate& whole : visible[chunk].candidates) {
                for (int strip = whole.rect.top / kStripRows; strip <= whole.rect.bottom / kStripRows; ++strip) {
                    Candidate& part = lists[group * strips + static_cast<std::size_t>(strip)].emplace_back(whole);
                    part.rect.top = static_cast<std::uint16_t>(std::max<int>(whole.rect.top, strip * kStripRows));
                    part.rect.bottom =
                        static_cast<std::uint16_t>(std::min<int>(whole.rect.bottom, (strip + 1) * kStripRows - 1));
                    part.place += static_cast<std::uint32_t>(chunk * kChunkRows);
                }
            }
        }
    };
    world.jobs.for_each(kGroups, deal, visible.size() < kGroups ? kGroups : 1);

    const StripTracer tracer(world, view, multisampled, visible);
    const auto trace_strip = [&](std::size_t strip) {
        thread_local std::vector<Candidate> joined;
        joined.clear();
        for (std::size_t group = 0; group < kGroups; ++group)
            joined.insert(joined.end(), lists[group * strips + strip].begin(), lists[group * strips + strip].end());
        if (!joined.empty()) tracer.run(joined, static_cast<int>(strip));
    };
    world.jobs.for_each(strips, trace_strip, 1);
}

}  // namespace helio
