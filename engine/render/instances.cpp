#include <cstring>

#include "engine/render/batching.h"
#include "engine/render/matrix_kernel.h"

namespace helio {
namespace {

using Run = VisibleRows::Run;

/// The visible rows of a column, side by side: the column itself if they are all of it, in order.
template <class T>
const T* gathered(const VisibleRows& visible) {
    const std::span<const T> values = (*visible.chunk)->read<T>();
    if (visible.count == values.size() && visible.runs.size() == 1) return values.data();
    thread_local std::vector<T> copies(kChunkRows + kRowPadding);
    for (std::size_t i = 0; i < visible.count; ++i) copies[i] = values[visible.rows[i]];
    return copies.data();
}

void write_matrices(const VisibleRows& visible, const std::array<Vec4*, 3>& rows) {
    if ((*visible.chunk)->has<WorldTransform>()) {
        const std::span<const WorldTransform> transforms = (*visible.chunk)->read<WorldTransform>();
        for (const Run& run : visible.runs) {
            for (std::size_t i = 0; i < run.count; ++i) {
                const Affine& matrix = transforms[visible.rows[run.first_row + i]].matrix;
                for (std::size_t row = 0; row < 3; ++row) rows[row][run.first_instance + i] = matrix.rows[row];
            }
        }
        return;
    }
    const auto* positions = gathered<Position>(visible);
    const auto* rotations = gathered<Rotation>(visible);
    const auto* scales = gathered<Scale>(visible);
    for (const Run& run : visible.runs) {
        const std::size_t from = run.first_row;
        const std::size_t to = run.first_instance;
        compose_matrices(positions + from, rotations + from, scales + from, run.count,
                         {rows[0] + to, rows[1] + to, rows[2] + to});
    }
}

void write_materials(const VisibleRows& visible, const Meshes& meshes, std::uint32_t* ids) {
    const auto* given = (*visible.chunk)->has<MaterialRef>() ? gathered<MaterialRef>(visible) : nullptr;
    for (const Run& run : visible.runs) {
        if (given != nullptr) {
            std::memcpy(ids + run.first_instance, given + run.first_row, run.count * sizeof(MaterialRef));
        } else {
            std::fill_n(ids + run.first_instance, run.count, meshes[{run.key.mesh}].first_material.value_or(0));
        }
    }
}

void write_poses(const VisibleRows& visible, std::uint32_t* poses) {
    for (const Run& run : visible.runs) {
        for (std::size_t i = 0; i < run.count; ++i)
            poses[run.first_instance + i] = visible.chunk->poses[visible.rows[run.first_row + i]];
    }
}

}  // namespace

void write_instances(World& world, const VisibleSet& visible, const InstanceArrays& arrays) {
    const auto& meshes = world.resources.get<Meshes>();
    world.jobs.for_each(visible.size(), [&](std::size_t i) {
        if (visible[i].count == 0) return;
        write_matrices(visible[i], arrays.rows);
        write_materials(visible[i], meshes, arrays.materials);
        if (!visible[i].chunk->poses.empty()) write_poses(visible[i], arrays.poses);
    });
}

}  // namespace helio
