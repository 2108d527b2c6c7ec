#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "engine/assets/geometry.h"

namespace helio {

/// The component that gives an entity a shape to draw.
struct MeshRef {
    std::uint32_t id = 0;
};

/// Where a mesh lies in the two buffers that all meshes share, and in space.
struct MeshPlace {
    std::uint32_t first_vertex = 0;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    Sphere bounds;
};

/// The resource that holds every mesh. A mesh never changes once it is added.
class Meshes {
public:
    /// It must have normals.
    MeshRef add(Geometry geometry);

    std::uint32_t size() const { return static_cast<std::uint32_t>(places_.size()); }
    const Geometry& geometry(MeshRef mesh) const { return geometries_.at(mesh.id); }
    const MeshPlace& place(MeshRef mesh) const { return places_.at(mesh.id); }
    std::size_t total_vertices() const { return total_vertices_; }
    std::size_t total_indices() const { return total_indices_; }

    /// The scene's `meshes`, and the built-in ones that it uses.
    std::unordered_map<std::string, MeshRef> named;

private:
    std::deque<Geometry> geometries_;
    std::vector<MeshPlace> places_;
    std::size_t total_vertices_ = 0;
    std::size_t total_indices_ = 0;
};

}  // namespace helio
