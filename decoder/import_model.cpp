#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/Importer.hpp>

#include <numeric>

#include "decoder/assimp_materials.h"
#include "decoder/assimp_meshes.h"
#include "decoder/gltf_materials.h"
#include "decoder/gltf_repairs.h"
#include "decoder/import.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace helio {
namespace {

/// Names the causes that Assimp's own messages hide.
void check_file(ModelFiles& files) {
    std::error_code cause;
    if (std::filesystem::file_size(files.path(), cause) == 0) throw InputError("it is empty");
    if (cause) throw InputError("{}", cause.message());
    const std::string& bytes = *files.read(files.path());
    if (is_lfs_pointer(bytes)) throw InputError("{}", kLfsAdvice);

    const bool is_blend = lowercase(files.path().extension().string()) == ".blend";
    const bool is_new_blend = bytes.starts_with("\x28\xb5\x2f\xfd") ||
                              (bytes.starts_with("BLENDER") &&
                               (bytes.size() < 12 || std::isdigit(bytes[7]) != 0 || bytes.substr(9, 3) >= "280"));
    if (is_blend && is_new_blend)
        throw InputError("it is from Blender 2.8 or later, which Assimp can't read; export it as glTF");
}

std::string format_of(const aiScene& scene) {
    aiString name;
    if (scene.mMetaData != nullptr) scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, name);
    return name.C_Str();
}

/// Assimp stands Collada, 3DS and MD5 files up itself, but not FBX and Blender's.
Affine upright_transform(const aiScene& scene) {
    if (format_of(scene).starts_with("Blender"))
        return Affine::from(Vec3(0), rotation_from_degrees({-90, 0, 0}), Vec3(1));
    Affine axes{{Vec4(0), Vec4(0), Vec4(0)}};
    const std::array<std::string, 3> names{"CoordAxis", "UpAxis", "FrontAxis"};
    for (std::size_t row = 0; row < 3; ++row) {
        std::int32_t axis = -1;
        std::int32_t sign = 1;
        if (scene.mMetaData == nullptr || !scene.mMetaData->Get(names[row], axis) || axis < 0 || axis > 2) return {};
        scene.mMetaData->Get(names[row] + "Sign", sign);
        axes.rows[row][axis] = sign < 0 ? -1 : 1;
    }
    return glm::determinant(Mat3(axes.rows[0], axes.rows[1], axes.rows[2])) == 0 ? Affine() : axes;
}

MeshRules gltf_rules(const aiScene& scene, const Model& model) {
    MeshRules rules;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        const std::string name = material->GetName().C_Str();
        const bool is_listed = !name.empty() && std::isdigit(name[0]) != 0;
        rules.slots.push_back(static_cast<std::uint32_t>(is_listed ? std::stoul(name) : model.materials.size() - 1));
    }
    return rules;
}

MeshRules other_rules(const aiScene& scene, const ModelFiles& files, Model& model) {
    constexpr float kCrease = 40;
    read_assimp_materials(scene, files, model);
    MeshRules rules{std::vector<std::uint32_t>(scene.mNumMaterials), kCrease, true};
    std::iota(rules.slots.begin(), rules.slots.end(), 0);
    // For these, Assimp rounds off the edges of flat faces too.
    const std::string ending = lowercase(files.path().extension().string());
    rules.trusts_normals = ending != ".blend" && ending != ".3ds";
    // Assimp makes up a grey for a file without materials. Vertex colours should not be dimmed by it.
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (mesh->HasVertexColors(0) && scene.mNumMaterials == 1) model.materials[0].color = Color::gray(1);
    }
    for (const std::string& name : files.not_found()) {
        if (lowercase(name).ends_with(".mtl") && scene.mNumMaterials > 0 &&
            !files.find(files.path().stem().string() + ".mtl"))
            model.missing.push_back(name);
    }
    return rules;
}

void settle_pose(Model& model) {
    Geometry rest = at_rest(model.geometry, model.rig);
    for (MeshPart& part : rest.parts) {
        Box box;
        for (const std::uint32_t index : std::span(rest.indices).subspan(part.first_index, part.index_count))
            box.add({rest.positions[index]});
        part.center = box.sphere().center;
    }
    model.moving_bounds = model.rest_bounds = rest.bounds();
    if (!std::isfinite(model.rest_bounds.radius + glm::length(model.rest_bounds.center)))
        throw InputError("its transforms are not finite numbers");
    if (model.rig.clips.empty()) {
        model.geometry = std::move(rest);
        model.rig = {};
    } else {
        model.geometry.parts = rest.parts;
        model.moving_bounds = bounds_in_motion(model.geometry, model.rig);
    }
}

void keep_each_once(std::vector<std::string>& notes) {
    const std::set<std::string> distinct(notes.begin(), notes.end());
    notes.assign(distinct.begin(), distinct.end());
}

}  // namespace

Model import_model(const std::filesystem::path& path) {
    ModelFiles files(path);
    check_file(files);
    Model model;
    std::optional<GltfDocument> gltf = GltfDocument::open(files);
    if (gltf) {
        repair_for_assimp(*gltf, model);
        take_gltf_materials(*gltf, files, model);
        gltf->save();
    }

    Assimp::Importer importer;
    importer.SetIOHandler(files.new_io_system());
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    const aiScene* scene =
        importer.ReadFile(files.path(), aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_GenUVCoords |
                                            (gltf ? 0u : unsigned{aiProcess_GlobalScale}));
    if (scene == nullptr || scene->mRootNode == nullptr) throw InputError("{}", importer.GetErrorString());

    RigBuilder rig(*scene, upright_transform(*scene));
    read_assimp_meshes(rig, gltf ? gltf_rules(*scene, model) : other_rules(*scene, files, model), model);
    if (model.geometry.indices.empty()) throw InputError("it holds nothing to draw");
    model.rig = rig.finish();
    // Assimp sets every FBX blend shape to full strength.
    if (!gltf) std::fill(model.rig.rest_weights.begin(), model.rig.rest_weights.end(), 0.0f);
    settle_pose(model);
    keep_each_once(model.missing);
    keep_each_once(model.unsupported);
    model.content_hash = files.content_hash();
    return model;
}

}  // namespace helio
