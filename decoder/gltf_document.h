#pragma once

#include <nlohmann/json.hpp>

#include "decoder/model_files.h"

namespace helio {

/// A glTF 2 file, text or binary, that can be changed before Assimp reads it.
class GltfDocument {
public:
    using Json = nlohmann::json;

    /// Nothing if the model's file is of another kind.
    static std::optional<GltfDocument> open(ModelFiles& files);

    Json json;

    /// The bytes of a buffer view.
    std::string_view view(std::size_t index);

    /// An accessor's numbers, whatever their type, with its sparse ones filled in.
    std::vector<float> numbers(std::size_t accessor);

    /// Adds an accessor of floats. `type` is "SCALAR", "VEC3" or the like. Returns its index.
    std::size_t add_accessor(const std::string& type, const std::vector<float>& values);

    /// Makes the model's file read as this document.
    void save();

private:
    explicit GltfDocument(ModelFiles& files) : files_(&files) {}

    std::string_view buffer(std::size_t index);
    std::vector<double> read_numbers(const Json& place, int component_type, std::size_t count, std::size_t width);

    ModelFiles* files_;
    std::optional<std::string> binary_chunk_;
    std::map<std::size_t, std::string> inline_buffers_;
    std::string added_;
};

/// The content of a `data:` URI. Nothing if it is another kind of URI.
std::optional<std::string> data_of_uri(std::string_view uri);

}  // namespace helio
