#include "decoder/assimp_meshes.h"

#include <algorithm>

#include "engine/core/error.h"

namespace helio {
namespace {

using Placement = RigBuilder::Placement;

bool is_finite(const Vec3& v) {
    return std::isfinite(v.x + v.y + v.z);
}

gpu::Topology topology_of(const aiMesh& mesh) {
    const unsigned corners = mesh.mNumFaces > 0 ? mesh.mFaces[0].mNumIndices : 1;
    return corners == 1 ? gpu::Topology::points : corners == 2 ? gpu::Topology::lines : gpu::Topology::triangles;
}

Geometry read_vertices(const aiMesh& mesh, bool srgb_colors) {
    Geometry made;
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        made.positions.push_back(to_vec3(mesh.mVertices[i]));
        if (!is_finite(made.positions.back()))
            throw InputError("a vertex of the mesh '{}' is not a finite number", mesh.mName.C_Str());
        if (mesh.HasNormals()) made.normals.push_back(to_vec3(mesh.mNormals[i]));
        for (unsigned set = 0; set < 2 && mesh.HasTextureCoords(set); ++set) {
            (set == 0 ? made.uvs : made.second_uvs)
                .emplace_back(mesh.mTextureCoords[set][i].x, 1 - mesh.mTextureCoords[set][i].y);
        }
        if (mesh.HasVertexColors(0)) {
            const aiColor4D& color = mesh.mColors[0][i];
            const Vec3 rgb = glm::clamp(Vec3(color.r, color.g, color.b), 0.0f, 1.0f);
            made.colors.emplace_back(srgb_colors ? Color{rgb}.linear() : rgb, color.a);
        }
        if (mesh.HasNormals() && mesh.HasTangentsAndBitangents()) {
            const Vec3 tangent = to_vec3(mesh.mTangents[i]);
            made.tangents.emplace_back(
                tangent, glm::dot(glm::cross(made.normals[i], tangent), to_vec3(mesh.mBitangents[i])) < 0 ? -1 : 1);
        }
    }
    // STL files often hold zeros for normals.
    const auto unusable =
        std::count_if(made.normals.begin(), made.normals.end(), [](const Vec3& normal) { return normal == Vec3(0); });
    if (unusable * 2 > std::ssize(made.normals) || !std::all_of(made.normals.begin(), made.normals.end(), is_finite))
        made.normals.clear();
    return made;
}

void read_indices(const aiMesh& mesh, bool reversed, Geometry& geometry) {
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != mesh.mFaces[0].mNumIndices) continue;
        for (unsigned i = 0; i < face.mNumIndices; ++i)
            geometry.indices.push_back(face.mIndices[reversed ? face.mNumIndices - 1 - i : i]);
    }
    for (std::uint32_t i = 0; mesh.mNumFaces == 0 && i < mesh.mNumVertices; ++i) geometry.indices.push_back(i);
    if (*std::max_element(geometry.indices.begin(), geometry.indices.end()) >= mesh.mNumVertices) {
        throw InputError("the mesh '{}' has an index beyond its vertices", mesh.mName.C_Str());
    }
}

/// Assimp gives each target's own vertices. Only those that move are kept, as differences.
void read_morphs(const Placement& placement, Geometry& geometry, std::vector<Geometry::Morph>& morphs) {
    const aiMesh& mesh = *placement.mesh;
    for (unsigned vertex = 0; vertex < mesh.mNumVertices && mesh.mNumAnimMeshes > 0; ++vertex) {
        const std::size_t first = morphs.size();
        for (unsigned i = 0; i < mesh.mNumAnimMeshes; ++i) {
            const aiAnimMesh& target = *mesh.mAnimMeshes[i];
            if (vertex >= target.mNumVertices) continue;
            const Vec3 moved =
                target.HasPositions() ? to_vec3(target.mVertices[vertex] - mesh.mVertices[vertex]) : Vec3(0);
            const Vec3 turned = target.HasNormals() && mesh.HasNormals()
                                    ? to_vec3(target.mNormals[vertex] - mesh.mNormals[vertex])
                                    : Vec3(0);
            if (moved != Vec3(0) || turned != Vec3(0))
                morphs.push_back({moved, static_cast<float>(placement.first_morph + i), Vec4(turned, 0)});
        }
        geometry.morph_ranges.emplace_back(morphs.size() > first ? first : 0, morphs.size() - first);
    }
}

bool is_blended(const Material& material) {
    return material.alpha == Alpha::blend || material.opacity < 1;
}

Geometry read_mesh(RigBuilder& rig, const Placement& placement, const MeshRules& rules, Model& model) {
    const aiMesh& mesh = *placement.mesh;
    const Material& material = model.materials[rules.slots.at(mesh.mMaterialIndex)];
    Geometry geometry = read_vertices(mesh, rules.srgb_colors);
    const bool mirrored = rig.bind(placement, geometry);
    read_morphs(placement, geometry, model.geometry.morphs);
    read_indices(mesh, mirrored, geometry);
    if (topology_of(mesh) != gpu::Topology::triangles) {
        geometry.normals.resize(geometry.positions.size(), Vec3(0, 1, 0));
        return geometry;
    }
    if (geometry.normals.empty() || !rules.trusts_normals) {
        make_normals(geometry, rules.crease);
        for (Vec3& normal : geometry.normals) normal *= mirrored ? -1 : 1;
        geometry.tangents.clear();
    }
    if (material.normal_map.image != 0 && material.normal_map.uv_set == 1 && geometry.tangents.empty())
        geometry.tangents = make_tangents(geometry, geometry.second_uvs);
    if (!is_blended(material)) optimize(geometry);  // an artist may have ordered blended triangles on purpose
    if (geometry.tangents.empty() && !geometry.uvs.empty()) geometry.tangents = make_tangents(geometry, geometry.uvs);
    return geometry;
}

}  // namespace

void read_assimp_meshes(RigBuilder& rig, const MeshRules& rules, Model& model) {
    const auto kind_of = [&](const Placement& placement) {
        const aiMesh& mesh = *placement.mesh;
        return std::tuple(topology_of(mesh), mesh.HasVertexColors(0), rules.slots.at(mesh.mMaterialIndex));
    };
    std::vector<Placement> placements = rig.placements();
    std::erase_if(placements, [](const Placement& placement) { return placement.mesh->mNumVertices == 0; });
    std::stable_sort(placements.begin(), placements.end(),
                     [&](const Placement& a, const Placement& b) { return kind_of(a) < kind_of(b); });

    std::vector<MeshPart>& parts = model.geometry.parts;
    for (std::size_t i = 0; i < placements.size(); ++i) {
        MeshPart part = append(model.geometry, read_mesh(rig, placements[i], rules, model));
        std::tie(part.topology, part.colored, part.slot) = kind_of(placements[i]);
        // Blended meshes stay apart, to be sorted.
        if (i > 0 && kind_of(placements[i - 1]) == kind_of(placements[i]) && !is_blended(model.materials[part.slot])) {
            parts.back().index_count += part.index_count;
        } else {
            parts.push_back(part);
        }
    }
}

}  // namespace helio
