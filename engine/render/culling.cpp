#include "engine/render/culling.h"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "engine/render/cull_kernel.h"
#include "engine/world/hierarchy.h"

namespace helio {
namespace {

std::vector<Chunk> drawable_chunks(World& world) {
    return world.entities.chunks(Query::with<MeshRef, Position, Rotation, Scale>());
}

template <class T>
bool all_same(std::span<const T> values) {
    return std::memcmp(values.data(), values.data() + 1, values.size_bytes() - sizeof(T)) == 0;
}

class ChunkCuller {
public:
    ChunkCuller(const Chunk& chunk, const Meshes& meshes, std::span<const LookId> looks)
        : chunk_(chunk),
          meshes_(meshes),
          looks_(looks),
          mesh_refs_(chunk.read<MeshRef>()),
          one_mesh_(all_same(mesh_refs_)) {
        if (chunk.has<MaterialRef>()) materials_ = chunk.read<MaterialRef>();
        if (chunk.has<WorldTransform>()) transforms_ = chunk.read<WorldTransform>();
    }

    void run(const Frustum& frustum, VisibleRows& visible) {
        SphereColumns spheres;
        spheres.radius.fill(meshes_.place(mesh_refs_.front()).bounds.radius);
        if (transforms_.empty()) {
            place_without_parents(spheres);
        } else {
            spheres.x = spheres.y = spheres.z = {};
            for (std::size_t row = 0; row < chunk_.size(); ++row) place(spheres, row, transforms_[row].matrix);
        }
        visible.chunk = chunk_;
        visible.count = rows_in_frustum(spheres, chunk_.size(), frustum, rows_, depths_);
        visible.runs.clear();
        if (visible.count > 0) group_by_key(visible);
    }

private:
    /// Most meshes are centred on their origin, and their spheres don't depend on the rotation.
    void place_without_parents(SphereColumns& spheres) {
        bool off_centre = false;
        for (std::size_t row = 0; row < (one_mesh_ ? 1 : chunk_.size()); ++row) {
            const Sphere& bounds = meshes_.place(mesh_refs_[row]).bounds;
            spheres.radius[row] = bounds.radius;
            off_centre = off_centre || bounds.center != Vec3(0);
        }
        const std::span<const Position> positions = chunk_.read<Position>();
        const std::span<const Scale> scales = chunk_.read<Scale>();
        may_mirror_ = place_spheres(positions, scales.data(), spheres);
        if (!off_centre) return;

        const std::span<const Rotation> rotations = chunk_.read<Rotation>();
        for (std::size_t row = 0; row < chunk_.size(); ++row) {
            const Vec3 offset =
                rotations[row].value * (scales[row].value * meshes_.place(mesh_refs_[row]).bounds.center);
            spheres.x[row] += offset.x;
            spheres.y[row] += offset.y;
            spheres.z[row] += offset.z;
        }
    }

    void place(SphereColumns& spheres, std::size_t row, const Affine& matrix) const {
        const Sphere& bounds = meshes_.place(mesh_refs_[row]).bounds;
        const Vec3 center = matrix.transform_point(bounds.center);
        spheres.x[row] = center.x;
        spheres.y[row] = center.y;
        spheres.z[row] = center.z;
        spheres.radius[row] = bounds.radius * matrix.stretch();
    }

    bool mirrors(std::size_t row) const {
        if (!transforms_.empty()) return transforms_[row].matrix.mirrors();
        const Vec3& scale = chunk_.read<Scale>()[row].value;
        return scale.x * scale.y * scale.z < 0;
    }

    DrawKey key_of(std::size_t row) const {
        return {looks_[materials_.empty() ? 0 : materials_[row].id], may_mirror_ && mirrors(row), mesh_refs_[row].id};
    }

    bool has_one_look() const {
        const LookId first = key_of(0).look;
        return std::all_of(materials_.begin(), materials_.end(),
                           [&](MaterialRef material) { return looks_[material.id] == first; });
    }

    /// Bands are as narrow as this chunk's spread of depths allows.
    int band_shift(std::size_t count) const {
        CoarseDepth least = depths_[rows_[0]];
        CoarseDepth most = least;
        for (std::size_t i = 0; i < count; ++i) {
            const CoarseDepth depth = depths_[count == chunk_.size() ? i : rows_[i]];
            least = std::min(least, depth);
            most = std::max(most, depth);
        }
        int shift = 0;
        while ((most >> shift) - (least >> shift) >= static_cast<int>(kBands)) ++shift;
        return shift;
    }

    void group_by_key(VisibleRows& visible) const {
        const int shift = band_shift(visible.count);
        if (one_mesh_ && !may_mirror_ && has_one_look()) return group_by_depth(visible, shift);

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
                visible.runs.push_back({key_of(row), middle_of_band(row, shift)});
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
            if (counts[band] > 0)
                visible.runs.push_back({key_of(0), middle_of_band(visible.rows[ends[band] - 1], shift), counts[band]});
        }
    }

    CoarseDepth middle_of_band(std::size_t row, int shift) const {
        return (depths_[row] >> shift << shift) + (1 << shift) / 2;
    }

    static constexpr std::size_t kBands = 16;

    std::array<std::uint16_t, kChunkRows> rows_;
    std::array<CoarseDepth, kChunkRows> depths_;

    const Chunk& chunk_;
    const Meshes& meshes_;
    std::span<const LookId> looks_;
    std::span<const MeshRef> mesh_refs_;
    std::span<const MaterialRef> materials_;
    std::span<const WorldTransform> transforms_;
    bool one_mesh_;
    bool may_mirror_ = true;
};

}  // namespace

void cull(World& world, const View& view, VisibleSet& visible) {
    const std::vector<Chunk> chunks = drawable_chunks(world);
    const auto& meshes = world.resources.get<Meshes>();
    const std::span<const LookId> looks = world.resources.get<Materials>().look_ids();
    const Frustum frustum = view.frustum();
    visible.resize(chunks.size());
    world.jobs.for_each(chunks.size(),
                        [&](std::size_t i) { ChunkCuller(chunks[i], meshes, looks).run(frustum, visible[i]); });
}

bool drawables_changed_after(World& world, Version moment) {
    if (world.entities.restructured_after(moment)) return true;
    const std::vector<Chunk> chunks = drawable_chunks(world);
    return std::any_of(chunks.begin(), chunks.end(), [&](const Chunk& chunk) {
        return chunk.changed_after<Position, Rotation, Scale, WorldTransform, MeshRef, MaterialRef>(moment);
    });
}

}  // namespace helio
