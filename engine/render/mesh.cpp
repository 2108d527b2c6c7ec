#include "engine/render/mesh.h"

#include "engine/core/error.h"

namespace helio {

MeshRef Meshes::add(Geometry geometry) {
    HELIO_ASSERT(geometry.normals.size() == geometry.positions.size());
    places_.push_back({static_cast<std::uint32_t>(total_vertices_), static_cast<std::uint32_t>(total_indices_),
                       static_cast<std::uint32_t>(geometry.indices.size()), geometry.bounds()});
    total_vertices_ += geometry.positions.size();
    total_indices_ += geometry.indices.size();
    geometries_.push_back(std::move(geometry));
    return {size() - 1};
}

}  // namespace helio
