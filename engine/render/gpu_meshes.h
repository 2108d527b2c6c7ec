#pragma once

#include "engine/gpu/device.h"
#include "engine/render/mesh.h"

namespace helio {

struct GpuVertex {
    Vec3 position;
    Vec3 normal;
};

/// The device's copy of all meshes, in shared buffers so that one call can draw any of them.
class GpuMeshes {
public:
    explicit GpuMeshes(gpu::Device& device) : device_(device) {}

    /// Uploads the meshes that are new. Returns how many bytes that took.
    std::size_t update(const Meshes& meshes);

    gpu::Buffer vertices() const { return *vertices_; }
    gpu::Buffer indices() const { return *indices_; }

private:
    gpu::Device& device_;
    gpu::Owned<gpu::Buffer> vertices_;
    gpu::Owned<gpu::Buffer> indices_;
    std::size_t vertex_room_ = 0;
    std::size_t index_room_ = 0;
    std::uint32_t uploaded_ = 0;
};

}  // namespace helio
