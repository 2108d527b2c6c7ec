#include "engine/render/gpu_meshes.h"

#include <algorithm>

namespace helio {

std::size_t GpuMeshes::update(const Meshes& meshes) {
    if (!vertices_ || meshes.total_vertices() > vertex_room_ || meshes.total_indices() > index_room_) {
        vertex_room_ = std::max({meshes.total_vertices(), vertex_room_ * 3 / 2, std::size_t{1}});
        index_room_ = std::max({meshes.total_indices(), index_room_ * 3 / 2, std::size_t{3}});
        vertices_ = {device_, device_.create_buffer(vertex_room_ * sizeof(GpuVertex))};
        indices_ = {device_, device_.create_buffer(index_room_ * sizeof(std::uint32_t))};
        uploaded_ = 0;
    }
    std::size_t bytes = 0;
    const auto write = [&](gpu::Buffer buffer, std::size_t first, const auto& values) {
        device_.write(buffer, first * sizeof values[0], std::as_bytes(std::span(values)));
        bytes += values.size() * sizeof values[0];
    };
    for (; uploaded_ < meshes.size(); ++uploaded_) {
        const Geometry& geometry = meshes.geometry({uploaded_});
        const MeshPlace& place = meshes.place({uploaded_});
        std::vector<GpuVertex> packed(geometry.positions.size());
        for (std::size_t i = 0; i < packed.size(); ++i) packed[i] = {geometry.positions[i], geometry.normals[i]};
        write(*vertices_, place.first_vertex, packed);
        write(*indices_, place.first_index, geometry.indices);
    }
    return bytes;
}

}  // namespace helio
