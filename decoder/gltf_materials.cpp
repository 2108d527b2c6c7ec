#include "decoder/gltf_materials.h"

#include <fmt/core.h>

namespace helio {
namespace {

using Json = GltfDocument::Json;

const Json kNothing = Json::object();

template <int size>
glm::vec<size, float> vector_of(const Json& object, const char* key, float fallback) {
    glm::vec<size, float> vector(fallback);
    for (int i = 0; i < size && object.contains(key); ++i) vector[i] = object[key].at(i);
    return vector;
}

Json extension(const Json& object, const char* name) {
    return object.value("extensions", kNothing).value(name, kNothing);
}

gpu::Wrap wrap_of_code(int code) {
    return code == 33071 ? gpu::Wrap::clamp : code == 33648 ? gpu::Wrap::mirror : gpu::Wrap::repeat;
}

class GltfMaterialReader {
public:
    GltfMaterialReader(GltfDocument& document, const ModelFiles& files, Model& model)
        : document_(document), files_(files), model_(model) {}

    Material read(const Json& entry) {
        const Json pbr = entry.value("pbrMetallicRoughness", kNothing);
        const Vec4 color = vector_of<4>(pbr, "baseColorFactor", 1);
        const std::string alpha = entry.value("alphaMode", "OPAQUE");
        const float glow = extension(entry, "KHR_materials_emissive_strength").value("emissiveStrength", 1.0f);
        return {.shading =
                    entry.value("extensions", kNothing).contains("KHR_materials_unlit") ? Shading::unlit : Shading::pbr,
                .color = Color::from_linear(color),
                .metallic = pbr.value("metallicFactor", 1.0f),
                .roughness = pbr.value("roughnessFactor", 1.0f),
                .emissive = {vector_of<3>(entry, "emissiveFactor", 0) * glow},
                .two_sided = entry.value("doubleSided", false),
                .alpha = alpha == "BLEND"  ? Alpha::blend
                         : alpha == "MASK" ? Alpha::cutout
                                           : Alpha::automatic,
                .opacity = alpha == "OPAQUE" ? 1 : color.a,
                .cutoff = entry.value("alphaCutoff", 0.5f),
                .texture = read_map(pbr, "baseColorTexture"),
                .metallic_roughness_map = read_map(pbr, "metallicRoughnessTexture"),
                .normal_map = read_map(entry, "normalTexture"),
                .occlusion_map = read_map(entry, "occlusionTexture"),
                .emissive_map = read_map(entry, "emissiveTexture"),
                .normal_strength = entry.value("normalTexture", kNothing).value("scale", 1.0f),
                .occlusion_strength = entry.value("occlusionTexture", kNothing).value("strength", 1.0f)};
    }

private:
    const Json& item(const char* list, const Json& index) const {
        return document_.json.at(list).at(index.get<std::size_t>());
    }

    TextureMap read_map(const Json& owner, const char* key) {
        if (!owner.contains(key)) return {};
        const Json& texture = item("textures", owner[key].at("index"));
        if (!texture.contains("source")) return {};
        const Json& sampler = texture.contains("sampler") ? item("samplers", texture["sampler"]) : kNothing;
        const Json transform = extension(owner[key], "KHR_texture_transform");
        return {.image = picture(texture["source"]),
                .uv_set = std::min(transform.value("texCoord", owner[key].value("texCoord", 0)), 1),
                .wrap = {wrap_of_code(sampler.value("wrapS", 0)), wrap_of_code(sampler.value("wrapT", 0))},
                .filter = sampler.value("magFilter", 0) == 9728 ? Filter::nearest : Filter::smooth,
                .scale = vector_of<2>(transform, "scale", 1),
                .rotation = glm::degrees(transform.value("rotation", 0.0f)),
                .offset = vector_of<2>(transform, "offset", 0)};
    }

    std::uint32_t picture(std::size_t index) {
        if (pictures_.contains(index)) return pictures_[index];
        const Json& image = item("images", index);
        const std::string uri = image.value("uri", "");
        const std::optional<std::string> bytes =
            uri.empty() ? std::string(document_.view(image.at("bufferView"))) : data_of_uri(uri);
        if (!bytes) return pictures_[index] = files_.add_picture(model_, uri);
        model_.pictures.push_back({.name = image.value("name", fmt::format("number {}", index)), .bytes = *bytes});
        return pictures_[index] = static_cast<std::uint32_t>(model_.pictures.size());
    }

    GltfDocument& document_;
    const ModelFiles& files_;
    Model& model_;
    std::map<std::size_t, std::uint32_t> pictures_;
};

}  // namespace

void take_gltf_materials(GltfDocument& document, const ModelFiles& files, Model& model) {
    GltfMaterialReader reader(document, files, model);
    Json& entries = document.json.emplace("materials", Json::array()).first.value();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        model.materials.push_back(reader.read(entries[i]));
        model.material_names.push_back(entries[i].value("name", std::to_string(i)));
        entries[i] = {{"name", std::to_string(i)}};
    }
    model.materials.push_back(reader.read(kNothing));
    model.material_names.emplace_back("default");
    for (const char* key : {"images", "textures", "samplers"}) document.json.erase(key);
}

}  // namespace helio
