#include "engine/render/mesh.h"

#include "engine/assets/simplify.h"
#include "engine/core/error.h"

namespace helio {

MeshRef Meshes::add(Mesh mesh) {
    constexpr std::size_t kMostMeshes = 1 << 24;  // what a DrawKey has room for
    if (meshes_.size() == kMostMeshes) throw InputError("a scene can have at most {} meshes", kMostMeshes);
    meshes_.push_back(mesh);
    return {static_cast<std::uint32_t>(meshes_.size() - 1)};
}

Mesh Meshes::use_of(Geometry geometry, Rig rig) {
    HELIO_ASSERT(geometry.normals.size() == geometry.positions.size());
    const Sphere bounds = geometry.bounds();
    if (geometry.parts.empty() && !geometry.indices.empty()) {
        geometry.parts.push_back({.index_count = static_cast<std::uint32_t>(geometry.indices.size()),
                                  .colored = !geometry.colors.empty(),
                                  .center = bounds.center});
    }
    has_clips_ = has_clips_ || !rig.clips.empty();
    return {&data_.emplace_back(MeshData{std::move(geometry), std::move(rig)}), bounds, bounds};
}

const Meshes::Totals& Meshes::settle(Jobs& jobs, bool with_levels) {
    const auto prepare = [&](std::size_t i) {
        MeshData& data = data_[settled_ + i];
        if (!with_levels) data.geometry.coarser.clear();
        // A simplifier sees only the rest pose, and would take away what bends.
        if (with_levels && data.geometry.coarser.empty() && data.rig.clips.empty()) add_coarser_levels(data.geometry);
        if (data.rig.clips.empty()) data.silhouette = find_silhouette(data.geometry);
    };
    jobs.for_each(data_.size() - settled_, prepare, 1);
    for (; settled_ < data_.size(); ++settled_) {
        MeshData& data = data_[settled_];
        has_solids_ = has_solids_ || data.silhouette.inner;
        const auto claim = [](std::size_t& total, std::size_t more) {
            return static_cast<std::uint32_t>(std::exchange(total, total + more));
        };
        data.first_vertex = claim(totals_.vertices, data.geometry.positions.size());
        data.first_index = claim(totals_.indices, data.geometry.indices.size());
        data.first_morph = claim(totals_.morphs, data.geometry.morphs.size());
    }
    return totals_;
}

}  // namespace helio
