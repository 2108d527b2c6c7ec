#include "decoder/gltf_repairs.h"

#include "engine/core/error.h"

namespace helio {
namespace {

using Json = GltfDocument::Json;

/// The items of a list that may be missing, without adding it.
std::span<Json> items(Json& object, const char* key) {
    return object.contains(key) ? std::span<Json>(object[key].get_ref<Json::array_t&>()) : std::span<Json>();
}

void check_extensions(Json& json, Model& model) {
    const std::set<std::string> supported{"KHR_draco_mesh_compression", "KHR_materials_emissive_strength",
                                          "KHR_materials_unlit",        "KHR_mesh_quantization",
                                          "KHR_texture_transform",      "EXT_mesh_gpu_instancing"};
    for (const Json& name : items(json, "extensionsRequired")) {
        if (!supported.contains(name))
            throw InputError("it requires the glTF extension {}, which is not supported", name.get<std::string>());
    }
    for (const Json& name : items(json, "extensionsUsed")) {
        if (!supported.contains(name)) model.unsupported.push_back("the glTF extension " + name.get<std::string>());
    }
}

void make_floats(GltfDocument& document, Json& reference) {
    const Json accessor = document.json.at("accessors").at(reference.get<std::size_t>());
    const bool is_compressed = !accessor.contains("bufferView") && !accessor.contains("sparse");
    if (accessor.at("componentType") != 5126 && !is_compressed)
        reference = document.add_accessor(accessor.at("type"), document.numbers(reference));
}

void dequantise(GltfDocument& document, Json& primitive, Model& model) {
    for (const auto& attribute : primitive.at("attributes").items()) {
        if (attribute.key() == "TEXCOORD_2") model.unsupported.emplace_back("a third set of texture coordinates");
        if (!attribute.key().starts_with("JOINTS") && !attribute.key().starts_with('_'))
            make_floats(document, attribute.value());
    }
    for (Json& target : items(primitive, "targets")) {
        for (Json& attribute : target) make_floats(document, attribute);
    }
}

void expand_instances(GltfDocument& document, std::size_t node) {
    Json& nodes = document.json["nodes"];
    const Json attributes = nodes[node].value("/extensions/EXT_mesh_gpu_instancing/attributes"_json_pointer, Json());
    if (attributes.empty() || !nodes[node].contains("mesh")) return;

    const std::size_t count = document.json.at("accessors").at(attributes.front().get<std::size_t>()).at("count");
    std::vector<Json> copies(count, {{"mesh", nodes[node]["mesh"]}});
    for (const auto& [from, to, width] :
         {std::tuple{"TRANSLATION", "translation", 3}, {"ROTATION", "rotation", 4}, {"SCALE", "scale", 3}}) {
        if (!attributes.contains(from)) continue;
        const std::vector<float> values = document.numbers(attributes[from]);
        for (std::size_t i = 0; i < values.size(); ++i) copies.at(i / width)[to].push_back(values[i]);
    }
    nodes[node].erase("mesh");
    for (Json& copy : copies) {
        nodes[node]["children"].push_back(nodes.size());
        nodes.push_back(std::move(copy));
    }
}

/// The glTF specification's appendix C gives the spline.
void make_linear(GltfDocument& document, Json& sampler) {
    make_floats(document, sampler.at("output"));
    const std::string kind = sampler.value("interpolation", "LINEAR");
    if (kind == "LINEAR") return;
    const bool is_step = kind == "STEP";
    const std::vector<float> times = document.numbers(sampler.at("input"));
    const std::vector<float> values = document.numbers(sampler["output"]);
    const std::size_t stride = values.size() / std::max<std::size_t>(times.size(), 1);
    const std::size_t width = is_step ? stride : stride / 3;  // a spline's key is a slope in, a value and a slope out

    const std::vector<float> shares =
        is_step ? std::vector{0.0f, 0.999f} : std::vector{0.0f, 0.125f, 0.25f, 0.375f, 0.5f, 0.625f, 0.75f, 0.875f};
    std::vector<float> new_times;
    std::vector<float> new_values;
    for (std::size_t key = 0; key < times.size(); ++key) {
        const std::size_t next = std::min(key + 1, times.size() - 1);
        const float span = times[next] - times[key];
        for (const float t : next == key ? std::vector{0.0f} : shares) {
            new_times.push_back(times[key] + t * span);
            for (std::size_t i = 0; i < width; ++i) {
                const float* from = &values[key * stride + i];
                const float* to = &values[next * stride + i];
                new_values.push_back(is_step ? *from
                                             : glm::mix(from[width], to[width], t * t * (3 - 2 * t)) +
                                                   span * t * (t - 1) * ((t - 1) * from[2 * width] + t * *to));
            }
        }
    }
    const std::string type = document.json["accessors"][sampler["output"].get<std::size_t>()].at("type");
    sampler = {{"input", document.add_accessor("SCALAR", new_times)},
               {"output", document.add_accessor(type, new_values)}};
}

}  // namespace

void repair_for_assimp(GltfDocument& document, Model& model) {
    Json& json = document.json;
    check_extensions(json, model);
    for (Json& mesh : items(json, "meshes")) {
        for (Json& primitive : items(mesh, "primitives")) dequantise(document, primitive, model);
    }
    for (Json& animation : items(json, "animations")) {
        for (Json& sampler : items(animation, "samplers")) make_linear(document, sampler);
    }
    for (std::size_t node = 0; node < items(json, "nodes").size(); ++node) {
        expand_instances(document, node);
        json["nodes"][node]["name"] = fmt::format("node {}", node);  // Assimp ties bones and tracks to nodes by name
    }
    if (!json.contains("scene") && json.contains("scenes")) json["scene"] = 0;
}

}  // namespace helio
