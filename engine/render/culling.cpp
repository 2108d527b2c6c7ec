#include "engine/render/culling.h"

#include <algorithm>

#include "engine/render/grouping.h"
#include "engine/render/occlusion.h"
#include "engine/render/occlusion_choice.h"
#include "engine/render/sides.h"

namespace helio {
namespace {

/// A chunk's bounding spheres in the world.
class ChunkSpheres {
public:
    ChunkSpheres(const DrawableChunk& chunk, const Meshes& meshes)
        : has_one_mesh(chunk.has_one_mesh()), chunk_(chunk), meshes_(meshes) {
        columns.radius.fill(mesh_of(0).bounds.radius);
        chunk->has<WorldTransform>() ? place_with_parents() : place_without_parents();
    }

    const Mesh& mesh_of(std::size_t row) const { return meshes_[chunk_.mesh(row)]; }

    template <class Test>
    bool any_mesh(const Test& test) const {
        for (std::size_t row = 0; row < (has_one_mesh ? 1 : chunk_->size()); ++row) {
            if (test(mesh_of(row))) return true;
        }
        return false;
    }

    Box box() const {
        Box all;
        for (std::size_t row = 0; row < chunk_->size(); ++row)
            all.add({{columns.x[row], columns.y[row], columns.z[row]}, columns.radius[row]});
        return all;
    }

    SphereColumns columns;
    const bool has_one_mesh;
    bool may_mirror = true;

private:
    /// Most meshes are centred on their origin, and their spheres don't depend on the rotation.
    void place_without_parents() {
        for (std::size_t row = 0; !has_one_mesh && row < chunk_->size(); ++row)
            columns.radius[row] = mesh_of(row).bounds.radius;
        const std::span<const Scale> scales = chunk_->read<Scale>();
        may_mirror = place_spheres(chunk_->read<Position>(), scales.data(), columns);
        if (!any_mesh([](const Mesh& mesh) { return mesh.bounds.center != Vec3(0); })) return;

        const std::span<const Rotation> rotations = chunk_->read<Rotation>();
        for (std::size_t row = 0; row < chunk_->size(); ++row) {
            const Vec3 offset = rotations[row].value * (scales[row].value * mesh_of(row).bounds.center);
            columns.x[row] += offset.x;
            columns.y[row] += offset.y;
            columns.z[row] += offset.z;
        }
    }

    void place_with_parents() {
        const std::span<const WorldTransform> transforms = chunk_->read<WorldTransform>();
        columns.x = columns.y = columns.z = {};
        for (std::size_t row = 0; row < chunk_->size(); ++row) {
            const Affine& matrix = transforms[row].matrix;
            const Vec3 center = matrix.transform_point(mesh_of(row).bounds.center);
            columns.x[row] = center.x;
            columns.y[row] = center.y;
            columns.z[row] = center.z;
            columns.radius[row] = mesh_of(row).bounds.radius * matrix.stretch();
        }
    }

    const DrawableChunk& chunk_;
    const Meshes& meshes_;
};

/// The coarsest level that strays by less than a pixel, even at the sphere's nearest point.
std::uint8_t level_for(const Mesh& mesh, float radius, CoarseDepth depth, const View& view) {
    constexpr float kMostPixels = 0.75f;
    const std::vector<Geometry::Level>& coarser = mesh.data->geometry.coarser;
    const float allowed =
        kMostPixels * view.pixel_at(std::max(from_coarse(depth) - radius, 0.0f) + view.near) * mesh.bounds.radius;
    std::uint8_t level = 0;
    while (level < coarser.size() && coarser[level].error * radius <= allowed) ++level;
    return level;
}

void find_rows(const ChunkSpheres& spheres, const View& view, const Frustum& frustum, VisibleRows& visible) {
    visible.count = rows_in_frustum(spheres.columns, (*visible.chunk)->size(), frustum, visible.rows, visible.depths);
    visible.has_one_mesh = spheres.has_one_mesh;
    visible.may_mirror = spheres.may_mirror;
    visible.has_points = spheres.any_mesh([](const Mesh& mesh) { return !mesh.data->silhouette.outer; });
    visible.has_levels = spheres.any_mesh([](const Mesh& mesh) { return !mesh.data->geometry.coarser.empty(); });
    visible.levels.fill(0);
    for (const std::uint16_t row : std::span(visible.rows).first(visible.has_levels ? visible.count : 0)) {
        visible.levels[row] = level_for(spheres.mesh_of(row), spheres.columns.radius[row], visible.depths[row], view);
    }
}

/// Returns how many triangles it left out, counting only meshes with levels of detail.
std::size_t keep_shown(const Meshes& meshes, VisibleRows& visible) {
    std::size_t triangles = 0;
    for (const std::uint16_t row : std::span(visible.rows).first(std::exchange(visible.count, 0))) {
        visible.rows[visible.count] = row;
        visible.count += visible.faces[row] != 0 ? 1 : 0;
        if (visible.has_levels && visible.faces[row] == 0)
            triangles += meshes[visible.chunk->mesh(row)].data->triangles(visible.levels[row]);
    }
    return triangles;
}

std::size_t rows_in(const VisibleSet& visible) {
    std::size_t total = 0;
    for (const VisibleRows& rows : visible) total += rows.count;
    return total;
}

}  // namespace

void cull(World& world, const std::vector<DrawableChunk>& drawables, const View& view, VisibleSet& visible,
          const CullRules& rules) {
    const auto& meshes = world.resources.get<Meshes>();
    const auto& looks = world.resources.get<Looks>();
    const Frustum frustum = view.frustum();
    auto& choice = world.resources.get<OcclusionChoice>();
    const std::vector<StillChunks::Open> open =
        world.resources.get<StillChunks>().open(world.entities, drawables, frustum);
    const bool thins = rules.occlusion && is_worth_thinning(drawables, open, meshes, rules.least_triangles);
    const bool traces = thins && !view.floor && choice.is_due();
    const auto finish = [&](VisibleRows& rows) {
        if (thins) choose_sides(meshes, looks, view, rows);
        group_rows(meshes, looks.ids(), rows);
    };
    visible.resize(open.size());
    world.jobs.for_each(open.size(), [&](std::size_t i) {
        const DrawableChunk& chunk = drawables[open[i].chunk];
        const ChunkSpheres spheres(chunk, meshes);
        if (open[i].box != nullptr) *open[i].box = spheres.box();
        visible[i].start(chunk);
        find_rows(spheres, view, frustum, visible[i]);
        if (visible[i].count > 0)
            traces ? add_candidates(view, rules.multisampled, spheres.columns, visible[i]) : finish(visible[i]);
    });
    if (!traces) return;

    const std::size_t in_frustum = rows_in(visible);
    mark_shown(world, view, rules.multisampled, visible);
    std::atomic<std::size_t> hidden_triangles = 0;
    world.jobs.for_each(open.size(), [&](std::size_t i) {
        hidden_triangles += keep_shown(meshes, visible[i]);
        finish(visible[i]);
    });
    choice.learn(in_frustum, rows_in(visible), hidden_triangles);
}

}  // namespace helio
