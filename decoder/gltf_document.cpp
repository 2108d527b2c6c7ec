#include "decoder/gltf_document.h"

#include <boost/beast/core/detail/base64.hpp>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace helio {
namespace {

constexpr const char* kAddedBuffer = "heliodor-added.bin";
constexpr int kFloat = 5126;

std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t size) {
    if (offset > bytes.size() || size > bytes.size() - offset)
        throw InputError("it is cut short, or its sizes are wrong");
    return bytes.substr(offset, size);
}

template <class T>
double number_at(std::string_view bytes, std::size_t offset) {
    T value;
    std::memcpy(&value, slice(bytes, offset, sizeof value).data(), sizeof value);
    return value;
}

struct ComponentType {
    std::size_t size;
    double largest;
    double (*read)(std::string_view, std::size_t);
};

const ComponentType& component_type_of(int code) {
    static const std::map<int, ComponentType> kTypes{
        {5120, {1, 127, number_at<std::int8_t>}},    {5121, {1, 255, number_at<std::uint8_t>}},
        {5122, {2, 32767, number_at<std::int16_t>}}, {5123, {2, 65535, number_at<std::uint16_t>}},
        {5125, {4, 1, number_at<std::uint32_t>}},    {kFloat, {4, 1, number_at<float>}}};
    if (!kTypes.contains(code)) throw InputError("an accessor has the unknown component type {}", code);
    return kTypes.at(code);
}

std::size_t width_of(const std::string& type) {
    return type.starts_with("VEC") ? static_cast<std::size_t>(type.back() - '0') : 1;
}

std::string word(std::size_t number) {
    const auto value = static_cast<std::uint32_t>(number);
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

}  // namespace

std::optional<std::string> data_of_uri(std::string_view uri) {
    namespace base64 = boost::beast::detail::base64;
    if (!uri.starts_with("data:")) return std::nullopt;
    uri.remove_prefix(uri.find(',') + 1);
    std::string bytes(uri.size(), '\0');
    bytes.resize(base64::decode(bytes.data(), uri.data(), uri.size()).first);
    return bytes;
}

std::optional<GltfDocument> GltfDocument::open(ModelFiles& files) {
    std::string_view text = *files.read(files.path());
    GltfDocument document(files);
    if (text.starts_with("glTF")) {
        if (number_at<std::uint32_t>(text, 4) != 2) return std::nullopt;
        const auto chunk_at = [&](std::size_t offset) {
            return slice(text, offset + 8, static_cast<std::size_t>(number_at<std::uint32_t>(text, offset)));
        };
        const std::string_view first = chunk_at(12);
        const std::size_t second = 20 + (first.size() + 3) / 4 * 4;
        document.binary_chunk_ = second + 8 <= text.size() ? chunk_at(second) : "";
        text = first;
    } else if (lowercase(files.path().extension().string()) != ".gltf") {
        return std::nullopt;
    }
    document.json = Json::parse(text);
    const Json version = document.json.value("/asset/version"_json_pointer, Json());
    return version.is_string() && version.get<std::string>().starts_with('2') ? std::optional(std::move(document))
                                                                              : std::nullopt;
}

std::string_view GltfDocument::buffer(std::size_t index) {
    if (inline_buffers_.contains(index)) return inline_buffers_[index];
    const std::string uri = json.at("buffers").at(index).value("uri", "");
    if (uri.empty() && binary_chunk_) return *binary_chunk_;
    if (uri == kAddedBuffer) return added_;
    if (std::optional<std::string> data = data_of_uri(uri)) return inline_buffers_[index] = std::move(*data);
    const std::string* bytes = files_->read(uri);
    if (bytes == nullptr) throw InputError("its buffer '{}' is missing", uri);
    return *bytes;
}

std::string_view GltfDocument::view(std::size_t index) {
    const Json& entry = json.at("bufferViews").at(index);
    return slice(buffer(entry.at("buffer")), entry.value("byteOffset", std::size_t{0}), entry.at("byteLength"));
}

std::vector<double> GltfDocument::read_numbers(const Json& place, int component_type, std::size_t count,
                                               std::size_t width) {
    std::vector<double> values(count * width);
    if (!place.contains("bufferView")) return values;
    const ComponentType& type = component_type_of(component_type);
    const std::size_t index = place["bufferView"];
    const std::string_view bytes = view(index);
    const std::size_t stride = json["bufferViews"][index].value("byteStride", width * type.size);
    const std::size_t start = place.value("byteOffset", std::size_t{0});
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = type.read(bytes, start + i / width * stride + i % width * type.size);
    return values;
}

std::vector<float> GltfDocument::numbers(std::size_t accessor) {
    const Json& entry = json.at("accessors").at(accessor);
    const std::size_t width = width_of(entry.at("type"));
    const int type = entry.at("componentType");
    std::vector<double> values = read_numbers(entry, type, entry.at("count"), width);
    if (entry.contains("sparse")) {
        const Json& sparse = entry["sparse"];
        const std::vector<double> places =
            read_numbers(sparse.at("indices"), sparse["indices"].at("componentType"), sparse.at("count"), 1);
        const std::vector<double> given = read_numbers(sparse.at("values"), type, places.size(), width);
        for (std::size_t i = 0; i < given.size(); ++i)
            values.at(static_cast<std::size_t>(places[i / width]) * width + i % width) = given[i];
    }
    if (entry.value("normalized", false)) {
        for (double& value : values) value = std::max(value / component_type_of(type).largest, -1.0);
    }
    return {values.begin(), values.end()};
}

std::size_t GltfDocument::add_accessor(const std::string& type, const std::vector<float>& values) {
    if (added_.empty()) json["buffers"].push_back({{"uri", kAddedBuffer}});
    const std::size_t size = values.size() * sizeof(float);
    json["bufferViews"].push_back(
        {{"buffer", json["buffers"].size() - 1}, {"byteOffset", added_.size()}, {"byteLength", size}});
    json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                 {"componentType", kFloat},
                                 {"type", type},
                                 {"count", values.size() / width_of(type)}});
    added_.append(reinterpret_cast<const char*>(values.data()), size);
    json["buffers"].back()["byteLength"] = added_.size();
    return json["accessors"].size() - 1;
}

void GltfDocument::save() {
    files_->substitute(kAddedBuffer, std::move(added_));
    std::string text = json.dump();
    if (binary_chunk_) {
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const std::string binary =
            binary_chunk_->empty() ? "" : word(binary_chunk_->size()) + std::string("BIN\0", 4) + *binary_chunk_;
        text = "glTF" + word(2) + word(20 + text.size() + binary.size()) + word(text.size()) + "JSON" + text + binary;
    }
    files_->substitute(files_->path(), std::move(text));
}

}  // namespace helio
