#include "engine/render/culling.h"

#include <algorithm>
#include <cstring>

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
        : chunk_(chunk), meshes_(meshes), looks_(looks), mesh_refs_(chunk.read<MeshRef>()), one_mesh_(all_same(mesh_refs_)) {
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
        visible.count = rows_in_frustum(spheres, chunk_.size(), frustum, visible.rows);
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
            const Vec3 offset = rotations[row].value * (scales[row].value * meshes_.place(mesh_refs_[row]).bounds.center);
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
        return std::all_of(materials_.begin(), materials_.end(), [&](MaterialRef material) { return looks_[material.id] == first; });
    }

    void group_by_key(VisibleRows& visible) const {
        if (one_mesh_ && !may_mirror_ && has_one_look()) {
            visible.runs.push_back({key_of(0), static_cast<std::uint32_t>(visible.count)});
            return;
        }
        constexpr int kRowBits = std::bit_width(kChunkRows - 1);
        std::array<std::uint64_t, kChunkRows> sorted;
        for (std::size_t i = 0; i < visible.count; ++i) sorted[i] = key_of(visible.rows[i]).order() << kRowBits | visible.rows[i];
        std::sort(sorted.begin(), sorted.begin() + visible.count);
        for (std::size_t i = 0; i < visible.count; ++i) {
            visible.rows[i] = sorted[i] % kChunkRows;
            if (i == 0 || sorted[i] >> kRowBits != sorted[i - 1] >> kRowBits) visible.runs.push_back({key_of(visible.rows[i])});
            ++visible.runs.back().count;
        }
    }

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
    world.jobs.for_each(chunks.size(), [&](std::size_t i) { ChunkCuller(chunks[i], meshes, looks).run(frustum, visible[i]); });
}

bool drawables_changed_after(World& world, Version moment) {
    if (world.entities.restructured_after(moment)) return true;
    const std::vector<Chunk> chunks = drawable_chunks(world);
    return std::any_of(chunks.begin(), chunks.end(), [&](const Chunk& chunk) {
        return chunk.changed_after<Position, Rotation, Scale, WorldTransform, MeshRef, MaterialRef>(moment);
    });
}

}  // namespace helio
