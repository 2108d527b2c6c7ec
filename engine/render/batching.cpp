#include "engine/render/batching.h"

#include <algorithm>

#include "engine/render/matrix_kernel.h"
#include "engine/world/hierarchy.h"

namespace helio {
namespace {

/// The visible rows of a column, side by side: the column itself if they are all of it, in order.
template <class T>
class Gathered {
public:
    explicit Gathered(const VisibleRows& visible) : values_(visible.chunk->read<T>().data()) {
        if (visible.count == visible.chunk->size() && visible.runs.size() == 1) return;
        thread_local std::vector<T> copies(kChunkRows + kRowPadding);
        for (std::size_t i = 0; i < visible.count; ++i) copies[i] = values_[visible.rows[i]];
        values_ = copies.data();
    }

    const T* from(std::size_t first) const { return values_ + first; }

private:
    const T* values_;
};

/// Calls `write(first, run)`, where `first` is the run's place among the chunk's visible rows.
template <class Write>
void each_run(const VisibleRows& visible, const Write& write) {
    std::size_t first = 0;
    for (const VisibleRows::Run& run : visible.runs) write(std::exchange(first, first + run.count), run);
}

void write_matrices(const VisibleRows& visible, const std::array<Vec4*, 3>& rows) {
    if (visible.chunk->has<WorldTransform>()) {
        const std::span<const WorldTransform> transforms = visible.chunk->read<WorldTransform>();
        return each_run(visible, [&](std::size_t first, const VisibleRows::Run& run) {
            for (std::size_t i = 0; i < run.count; ++i) {
                const Affine& matrix = transforms[visible.rows[first + i]].matrix;
                for (std::size_t row = 0; row < 3; ++row) rows[row][run.first_instance + i] = matrix.rows[row];
            }
        });
    }
    const Gathered<Position> positions(visible);
    const Gathered<Rotation> rotations(visible);
    const Gathered<Scale> scales(visible);
    each_run(visible, [&](std::size_t first, const VisibleRows::Run& run) {
        const std::size_t at = run.first_instance;
        compose_matrices(positions.from(first), rotations.from(first), scales.from(first), run.count,
                         {rows[0] + at, rows[1] + at, rows[2] + at});
    });
}

void write_materials(const VisibleRows& visible, std::uint32_t* ids) {
    if (!visible.chunk->has<MaterialRef>()) {
        for (const VisibleRows::Run& run : visible.runs) std::fill_n(ids + run.first_instance, run.count, 0);
        return;
    }
    const Gathered<MaterialRef> materials(visible);
    each_run(visible, [&](std::size_t first, const VisibleRows::Run& run) {
        std::memcpy(ids + run.first_instance, materials.from(first), run.count * sizeof(MaterialRef));
    });
}

}  // namespace

Batches make_batches(VisibleSet& visible, const Meshes& meshes) {
    std::vector<std::pair<std::uint64_t, VisibleRows::Run*>> runs;
    for (VisibleRows& rows : visible) {
        for (VisibleRows::Run& run : rows.runs) runs.emplace_back(run.key.order() << 15 | run.depth, &run);
    }
    std::stable_sort(runs.begin(), runs.end(), [](const auto& a, const auto& b) { return a.first < b.first; });

    Batches made;
    const DrawKey* last = nullptr;
    for (const auto& [order, run] : runs) {
        const DrawKey& key = run->key;
        const MeshPlace& mesh = meshes.place({key.mesh});
        run->first_instance = static_cast<std::uint32_t>(made.instances);
        if (last == nullptr || last->look != key.look || last->mirrored != key.mirrored)
            made.batches.push_back({key.look, key.mirrored});
        std::vector<gpu::DrawCommand>& commands = made.batches.back().commands;
        if (last == nullptr || *last != key)
            commands.push_back({mesh.index_count, 0, mesh.first_index, mesh.first_vertex, run->first_instance});
        commands.back().instance_count += run->count;
        made.instances += run->count;
        made.triangles += std::uint64_t{run->count} * (mesh.index_count / 3);
        last = &key;
    }
    return made;
}

void cut_into_parts(Batches& batches) {
    constexpr std::uint64_t kParts = 4;
    constexpr std::uint64_t kFewestTriangles = 10'000;

    const std::uint64_t part_size = std::max(batches.triangles / kParts + 1, kFewestTriangles);
    std::uint64_t in_part = 0;
    for (const Batch& whole : std::exchange(batches.batches, {})) {
        bool is_open = false;
        for (gpu::DrawCommand rest : whole.commands) {
            const std::uint64_t each = std::max(rest.index_count / 3, 1u);
            while (rest.instance_count > 0) {
                if (!is_open) batches.batches.push_back({whole.look, whole.mirrored});
                Batch& batch = batches.batches.back();
                const auto taken = static_cast<std::uint32_t>(
                    std::min<std::uint64_t>(rest.instance_count, (part_size - in_part + each - 1) / each));
                batch.commands.emplace_back(rest).instance_count = taken;
                rest.first_instance += taken;
                rest.instance_count -= taken;
                in_part += taken * each;
                batch.kick = in_part >= part_size;
                is_open = !batch.kick;
                if (batch.kick) in_part = 0;
            }
        }
    }
}

void write_instances(Jobs& jobs, const VisibleSet& visible, const InstanceArrays& arrays) {
    jobs.for_each(visible.size(), [&](std::size_t i) {
        if (visible[i].count == 0) return;
        write_matrices(visible[i], arrays.rows);
        write_materials(visible[i], arrays.materials);
    });
}

}  // namespace helio
