#include "decoder/assimp_materials.h"

#include <assimp/scene.h>
#include <fmt/core.h>

#include "engine/assets/image.h"
#include "engine/core/text.h"

namespace helio {
namespace {

template <class T>
T property(const aiMaterial& material, T fallback, const char* key, unsigned type, unsigned index) {
    T value{};  // Assimp overwrites a colour even when it has none
    return material.Get(key, type, index, value) == aiReturn_SUCCESS ? value : fallback;
}

Vec3 color(const aiMaterial& material, float fallback, const char* key, unsigned type, unsigned index) {
    const aiColor3D value = property(material, aiColor3D(fallback), key, type, index);
    return glm::max(Vec3(value.r, value.g, value.b), 0.0f);
}

gpu::Wrap wrap_of(int mode) {
    return mode == aiTextureMapMode_Clamp    ? gpu::Wrap::clamp
           : mode == aiTextureMapMode_Mirror ? gpu::Wrap::mirror
                                             : gpu::Wrap::repeat;
}

std::string file_of(const aiMaterial& material, aiTextureType type) {
    return property(material, aiString(), AI_MATKEY_TEXTURE(type, 0)).C_Str();
}

std::string bytes_of(const aiTexture& texture) {
    if (texture.mHeight == 0) return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    Image image({static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight)});
    std::transform(texture.pcData, texture.pcData + image.pixels.size(), image.pixels.begin(),
                   [](const aiTexel& t) { return Rgba8(t.r, t.g, t.b, t.a); });
    return encode_png(image);
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const ModelFiles& files, Model& model)
        : scene_(scene), files_(files), model_(model) {}

    Material read(const aiMaterial& source) {
        const float shininess = property(source, 0.0f, AI_MATKEY_SHININESS);
        const float opacity = property(source, 1.0f, AI_MATKEY_OPACITY);
        Material made{.shading = Shading::phong,
                      .color = Color::from_linear(glm::min(color(source, 0.8f, AI_MATKEY_COLOR_DIFFUSE), 1.0f)),
                      .specular = {color(source, 0, AI_MATKEY_COLOR_SPECULAR) *
                                   std::min(property(source, 1.0f, AI_MATKEY_SHININESS_STRENGTH), 1.0f)},
                      .shininess = std::max(shininess, 1.0f),
                      .emissive = {color(source, 0, AI_MATKEY_COLOR_EMISSIVE)},
                      .two_sided = true,                     // these formats promise no winding
                      .opacity = opacity > 0 ? opacity : 1,  // some exporters write how clear it is instead
                      .texture = read_map(source, aiTextureType_DIFFUSE),
                      .specular_map = read_map(source, aiTextureType_SPECULAR),
                      .normal_map = read_map(source, normal_map_type(source)),
                      .emissive_map = read_map(source, aiTextureType_EMISSIVE)};
        // A wide highlight at full strength would bleach the colour. Real ones fade as they spread.
        made.specular.rgb *= shininess > 1 ? std::min(shininess / 64, 1.0f) : 0;
        if (made.texture.image != 0) made.color = Color::gray(1);
        if (made.emissive_map.image != 0 && made.emissive.rgb == Vec3(0)) made.emissive = LinearColor::gray(1);
        if (made.specular_map.image != 0 && made.specular.rgb == Vec3(0)) made.specular = LinearColor::gray(1);

        const std::string mask = file_of(source, aiTextureType_OPACITY);
        if (!mask.empty() && made.opacity == 1) made.alpha = Alpha::cutout;
        if (!mask.empty() && mask != file_of(source, aiTextureType_DIFFUSE))
            model_.unsupported.emplace_back("a separate opacity map");
        for (const aiTextureType type :
             {aiTextureType_METALNESS, aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_SHININESS}) {
            if (!file_of(source, type).empty())
                model_.unsupported.emplace_back("metalness and roughness maps outside glTF");
        }
        return made;
    }

private:
    /// OBJ has one slot for height maps and normal maps, and only the file's name tells them apart.
    aiTextureType normal_map_type(const aiMaterial& source) {
        const std::string bump = lowercase(file_of(source, aiTextureType_HEIGHT));
        if (bump.empty() || !file_of(source, aiTextureType_NORMALS).empty()) return aiTextureType_NORMALS;
        for (const char* hint : {"norm", "nrm", "_nor", "_n.", "ddn"}) {
            if (bump.find(hint) != std::string::npos) return aiTextureType_HEIGHT;
        }
        model_.unsupported.emplace_back("bump maps that hold heights");
        return aiTextureType_NORMALS;
    }

    TextureMap read_map(const aiMaterial& source, aiTextureType type) {
        const std::string name = file_of(source, type);
        if (name.empty()) return {};
        if (name.starts_with("Procedural,")) {
            model_.unsupported.emplace_back("Blender's procedural textures");
            return {};
        }
        // Assimp's V points up.
        const aiUVTransform transform = property(source, aiUVTransform(), AI_MATKEY_UVTRANSFORM(type, 0));
        if (transform.mRotation != 0) model_.unsupported.emplace_back("rotated textures outside glTF");
        return {.image = picture(name),
                .uv_set = std::clamp(property(source, 0, AI_MATKEY_UVWSRC(type, 0)), 0, 1),
                .wrap = {wrap_of(property(source, 0, AI_MATKEY_MAPPINGMODE_U(type, 0))),
                         wrap_of(property(source, 0, AI_MATKEY_MAPPINGMODE_V(type, 0)))},
                .scale = {transform.mScaling.x, transform.mScaling.y},
                .offset = {transform.mTranslation.x, 1 - transform.mScaling.y - transform.mTranslation.y}};
    }

    std::uint32_t picture(const std::string& name) {
        if (pictures_.contains(name)) return pictures_[name];
        const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str());
        if (embedded == nullptr) return pictures_[name] = files_.add_picture(model_, name);
        model_.pictures.push_back({.name = name, .bytes = bytes_of(*embedded)});
        return pictures_[name] = static_cast<std::uint32_t>(model_.pictures.size());
    }

    const aiScene& scene_;
    const ModelFiles& files_;
    Model& model_;
    std::map<std::string, std::uint32_t> pictures_;
};

}  // namespace

void read_assimp_materials(const aiScene& scene, const ModelFiles& files, Model& model) {
    MaterialReader reader(scene, files, model);
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        model.materials.push_back(reader.read(*material));
        model.material_names.emplace_back(material->GetName().C_Str());
    }
}

}  // namespace helio
