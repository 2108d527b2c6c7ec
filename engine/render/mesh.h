#pragma once

#include <deque>
#include <optional>
#include <string>
#include <unordered_map>

#include "engine/assets/rig.h"
#include "engine/assets/silhouette.h"
#include "engine/core/jobs.h"

namespace helio {

/// The component that gives an entity a shape to draw.
struct MeshRef {
    std::uint32_t id = 0;
};

/// Triangles, and where they lie in the buffers that all meshes share.
struct MeshData {
    Geometry geometry;
    Rig rig;  ///< Without clips unless it is posed as it is drawn.
    std::uint32_t first_vertex = 0;
    std::uint32_t first_index = 0;
    std::uint32_t first_morph = 0;

    Silhouette silhouette;

    /// Level 0 is the full mesh. The coarser ones follow, and from here on the silhouette's sides.
    static constexpr std::size_t kFirstSide = 32;

    const std::vector<MeshPart>& parts(std::size_t level) const {
        if (level >= kFirstSide) return silhouette.sides[level - kFirstSide];
        return level == 0 ? geometry.parts : geometry.coarser[level - 1].parts;
    }

    std::size_t triangles(std::size_t level) const {
        std::size_t indices = 0;
        for (const MeshPart& part : parts(level)) indices += part.index_count;
        return indices / 3;
    }
};

/// One use of some triangles. Uses of a model with different materials share their data.
struct Mesh {
    const MeshData* data = nullptr;
    Sphere bounds;  ///< In every pose.
    Sphere rest_bounds;
    std::optional<std::uint32_t> first_material;  ///< Of a model, whose parts have the materials from this one on.

    bool is_posed() const { return !data->rig.clips.empty(); }
};

/// The resource that holds every mesh. A mesh never changes once it has been drawn. Id 0 has nothing to draw.
class Meshes {
public:
    struct Totals {
        std::size_t vertices = 0;
        std::size_t indices = 0;
        std::size_t morphs = 0;
    };

    Meshes() { add(Geometry()); }

    /// It must have normals.
    MeshRef add(Geometry geometry) { return add(use_of(std::move(geometry))); }

    /// A mesh with nothing to draw until it is `set`.
    MeshRef reserve() { return add(meshes_.front()); }
    Mesh use_of(Geometry geometry, Rig rig = {});
    void set(MeshRef which, const Mesh& mesh) { meshes_.at(which.id) = mesh; }

    const Mesh& operator[](MeshRef which) const { return meshes_[which.id]; }
    const std::vector<Mesh>& all() const { return meshes_; }
    const std::deque<MeshData>& data() const { return data_; }
    bool has_clips() const { return has_clips_; }
    bool has_solids() const { return has_solids_; }  ///< Whether any settled mesh has an inner box.

    /// Gives new data its place, and its levels of detail if they are wanted.
    const Totals& settle(Jobs& jobs, bool with_levels);

    /// The scene's `meshes`.
    std::unordered_map<std::string, MeshRef> named;

private:
    MeshRef add(Mesh mesh);

    std::deque<MeshData> data_;
    std::vector<Mesh> meshes_;
    std::size_t settled_ = 0;
    Totals totals_;
    bool has_clips_ = false;
    bool has_solids_ = false;
};

}  // namespace helio
