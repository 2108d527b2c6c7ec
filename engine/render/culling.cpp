#include "engine/render/culling.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/render/cull_kernel.h"

namespace helio {
namespace {

/// What all chunks of a view share.
struct Viewpoint {
    const View& view;
    Frustum frustum;
    const Meshes& meshes;
    std::span<const LookId> looks;
};

class ChunkCuller {
public:
    ChunkCuller(const DrawableChunk& chunk, const Viewpoint& from)
        : chunk_(chunk), from_(from), one_mesh_(chunk.has_one_mesh()) {
        if (chunk->has<MaterialRef>()) materials_ = chunk->read<MaterialRef>();
        if (chunk->has<WorldTransform>()) transforms_ = chunk->read<WorldTransform>();
    }

    void run(VisibleRows& visible) {
        spheres_.radius.fill(mesh_of(0).bounds.radius);
        transforms_.empty() ? place_without_parents() : place_with_parents();
        visible.chunk = &chunk_;
        visible.count = rows_in_frustum(spheres_, chunk_->size(), from_.frustum, rows_, depths_);
        visible.runs.clear();
        if (visible.count > 0) group_by_key(visible);
    }

private:
    const Mesh& mesh_of(std::size_t row) const { return from_.meshes[chunk_.mesh(row)]; }

    /// Most meshes are centred on their origin, and their spheres don't depend on the rotation.
    void place_without_parents() {
        bool off_centre = false;
        for (std::size_t row = 0; row < (one_mesh_ ? 1 : chunk_->size()); ++row) {
            spheres_.radius[row] = mesh_of(row).bounds.radius;
            off_centre = off_centre || mesh_of(row).bounds.center != Vec3(0);
        }
        const std::span<const Scale> scales = chunk_->read<Scale>();
        may_mirror_ = place_spheres(chunk_->read<Position>(), scales.data(), spheres_);
        if (!off_centre) return;

        const std::span<const Rotation> rotations = chunk_->read<Rotation>();
        for (std::size_t row = 0; row < chunk_->size(); ++row) {
            const Vec3 offset = rotations[row].value * (scales[row].value * mesh_of(row).bounds.center);
            spheres_.x[row] += offset.x;
            spheres_.y[row] += offset.y;
            spheres_.z[row] += offset.z;
        }
    }

    void place_with_parents() {
        spheres_.x = spheres_.y = spheres_.z = {};
        for (std::size_t row = 0; row < chunk_->size(); ++row) {
            const Affine& matrix = transforms_[row].matrix;
            const Vec3 center = matrix.transform_point(mesh_of(row).bounds.center);
            spheres_.x[row] = center.x;
            spheres_.y[row] = center.y;
            spheres_.z[row] = center.z;
            spheres_.radius[row] = mesh_of(row).bounds.radius * matrix.stretch();
        }
    }

    bool mirrors(std::size_t row) const {
        if (!transforms_.empty()) return transforms_[row].matrix.mirrors();
        const Vec3& scale = chunk_->read<Scale>()[row].value;
        return scale.x * scale.y * scale.z < 0;
    }

    /// The coarsest level that strays by less than a pixel, even at the sphere's nearest point.
    std::uint8_t level_of(std::size_t row) const {
        constexpr float kMostPixels = 0.75f;
        const Mesh& mesh = mesh_of(row);
        const std::vector<Geometry::Level>& coarser = mesh.data->geometry.coarser;
        if (coarser.empty()) return 0;
        const float radius = spheres_.radius[row];
        const float nearest = std::max(from_coarse(depths_[row]) - radius, 0.0f) + from_.view.near;
        const float allowed = kMostPixels * from_.view.pixel_at(nearest) * mesh.bounds.radius;
        std::uint8_t level = 0;
        while (level < coarser.size() && coarser[level].error * radius <= allowed) ++level;
        return level;
    }

    LookId look_of(std::size_t row) const {
        if (!materials_.empty()) return from_.looks[materials_[row].id];
        return mesh_of(row).first_material ? Looks::kOwn : from_.looks[0];
    }

    DrawKey key_of(std::size_t row) const {
        return {look_of(row), may_mirror_ && mirrors(row), level_of(row), chunk_.mesh(row).id};
    }

    bool has_one_key() const {
        if (!one_mesh_ || may_mirror_ || !mesh_of(0).data->geometry.coarser.empty()) return false;
        const LookId first = look_of(0);
        return std::all_of(materials_.begin(), materials_.end(),
                           [&](MaterialRef material) { return from_.looks[material.id] == first; });
    }

    /// Bands are as narrow as this chunk's spread of depths allows.
    int band_shift(std::size_t count) const {
        CoarseDepth least = depths_[rows_[0]];
        CoarseDepth most = least;
        for (std::size_t i = 0; i < count; ++i) {
            const CoarseDepth depth = depths_[count == chunk_->size() ? i : rows_[i]];
            least = std::min(least, depth);
            most = std::max(most, depth);
        }
        int shift = 0;
        while ((most >> shift) - (least >> shift) >= static_cast<int>(kBands)) ++shift;
        return shift;
    }

    void group_by_key(VisibleRows& visible) const {
        const int shift = band_shift(visible.count);
        if (has_one_key()) return group_by_depth(visible, shift);

        constexpr int kRowBits = std::bit_width(kChunkRows - 1);
        std::array<std::uint64_t, kChunkRows> sorted;
        for (std::size_t i = 0; i < visible.count; ++i) {
            const std::size_t row = rows_[i];
            sorted[i] = (key_of(row).order() * kBands + (depths_[row] >> shift) % kBands) << kRowBits | row;
        }
        std::sort(sorted.begin(), sorted.begin() + visible.count);
        for (std::size_t i = 0; i < visible.count; ++i) {
            const std::size_t row = visible.rows[i] = sorted[i] % kChunkRows;
            if (i == 0 || sorted[i] >> kRowBits != sorted[i - 1] >> kRowBits)
                visible.runs.push_back({key_of(row), middle_of_band(row, shift), static_cast<std::uint16_t>(i)});
            ++visible.runs.back().count;
        }
    }

    /// A counting sort. The bands are consecutive, so their remainders tell them apart.
    void group_by_depth(VisibleRows& visible, int shift) const {
        std::array<std::uint32_t, kBands> counts{};
        for (std::size_t i = 0; i < visible.count; ++i) ++counts[(depths_[rows_[i]] >> shift) % kBands];
        std::array<std::uint32_t, kBands> ends{};
        std::exclusive_scan(counts.begin(), counts.end(), ends.begin(), 0u);
        for (std::size_t i = 0; i < visible.count; ++i)
            visible.rows[ends[(depths_[rows_[i]] >> shift) % kBands]++] = rows_[i];
        for (std::size_t band = 0; band < kBands; ++band) {
            if (counts[band] == 0) continue;
            const auto first = static_cast<std::uint16_t>(ends[band] - counts[band]);
            visible.runs.push_back({key_of(0), middle_of_band(visible.rows[first], shift), first, counts[band]});
        }
    }

    CoarseDepth middle_of_band(std::size_t row, int shift) const {
        return (depths_[row] >> shift << shift) + (1 << shift) / 2;
    }

    static constexpr std::size_t kBands = 16;

    SphereColumns spheres_;
    std::array<std::uint16_t, kChunkRows> rows_;
    std::array<CoarseDepth, kChunkRows> depths_;
    const DrawableChunk& chunk_;
    const Viewpoint& from_;
    std::span<const MaterialRef> materials_;
    std::span<const WorldTransform> transforms_;
    bool one_mesh_;
    bool may_mirror_ = true;
};

}  // namespace

void cull(World& world, const std::vector<DrawableChunk>& drawables, const View& view, VisibleSet& visible) {
    const Viewpoint from{view, view.frustum(), world.resources.get<Meshes>(), world.resources.get<Looks>().ids()};
    visible.resize(drawables.size());
    world.jobs.for_each(drawables.size(), [&](std::size_t i) { ChunkCuller(drawables[i], from).run(visible[i]); });
}

}  // namespace helio
