#include "decoder/model_files.h"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/IOSystem.hpp>

#include <charconv>

#include "decoder/allowance.h"
#include "engine/core/files.h"
#include "engine/core/text.h"

namespace helio {
namespace {

namespace fs = std::filesystem;

std::string percent_decoded(std::string text) {
    for (std::size_t i = 0; i + 2 < text.size(); ++i) {
        unsigned byte = 0;
        const char* digits = &text[i + 1];
        if (text[i] == '%' && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
            text.replace(i, 3, 1, static_cast<char>(byte));
    }
    return text;
}

/// Follows the steps from a folder, taking a name in another letter case where the exact one is missing.
std::optional<fs::path> follow(fs::path place, std::span<const std::string> steps) {
    std::error_code unknown;
    for (const std::string& step : steps) {
        fs::path next = place / step;
        if (!fs::exists(next, unknown)) {
            for (const fs::path& entry : fs::directory_iterator(place, unknown)) {
                if (lowercase(entry.filename().string()) == lowercase(step)) next = entry;
            }
        }
        place = next;
    }
    return fs::is_regular_file(place, unknown) ? std::optional(place) : std::nullopt;
}

class FilesForAssimp final : public Assimp::IOSystem {
public:
    explicit FilesForAssimp(ModelFiles& files) : files_(files) {}

    bool Exists(const char* name) const override { return files_.find(name).has_value(); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::string* bytes = files_.read(name);
        return bytes != nullptr
                   ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size())
                   : nullptr;
    }

private:
    ModelFiles& files_;
};

}  // namespace

ModelFiles::ModelFiles(const fs::path& model) : path_(fs::absolute(model)) {}

std::optional<fs::path> ModelFiles::find(const std::string& name) const {
    const fs::path folder = path_.parent_path();
    if (contents_.contains(folder / name)) return folder / name;
    for (const std::string& spelling : {name, percent_decoded(name)}) {
        const std::string slashed = replace_all(spelling, "\\", "/");
        const std::vector<std::string> steps = split(
            slashed.starts_with(folder.string() + "/") ? slashed.substr(folder.string().size() + 1) : slashed, '/');
        // The whole name first, then ever fewer of its folders.
        for (std::size_t first = 0; first < steps.size(); ++first) {
            if (auto found = follow(folder, std::span(steps).subspan(first))) return found;
        }
        for (const char* up : {".", ".."}) {
            if (auto found = follow(folder / up, std::array<std::string, 2>{"textures", steps.back()})) return found;
        }
        if (slashed.starts_with('/')) {
            if (auto found = follow("/", steps)) return found;
        }
    }
    return std::nullopt;
}

const std::string* ModelFiles::read(const std::string& name) {
    const std::optional<fs::path> file = find(name);
    if (!file) {
        not_found_.insert(fs::path(name).filename());
        return nullptr;
    }
    const auto [entry, is_new] = contents_.try_emplace(*file);
    if (is_new) {
        allow_for(fs::file_size(*file));
        entry->second = read_file(*file);
        hash_.add(entry->second);
    }
    return &entry->second;
}

void ModelFiles::substitute(const std::string& name, std::string bytes) {
    contents_[path_.parent_path() / name] = std::move(bytes);
}

std::uint32_t ModelFiles::add_picture(Model& model, const std::string& name) const {
    const std::optional<fs::path> file = find(name);
    if (!file) {
        model.missing.push_back(name);
        return 0;
    }
    model.pictures.push_back({.name = name, .path = *file});
    return static_cast<std::uint32_t>(model.pictures.size());
}

Assimp::IOSystem* ModelFiles::new_io_system() {
    return new FilesForAssimp(*this);
}

}  // namespace helio
