#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>

#include "engine/assets/model.h"
#include "engine/core/hash.h"

namespace Assimp {
class IOSystem;
}

namespace helio {

/// A model's file and those that it names.
class ModelFiles {
public:
    explicit ModelFiles(const std::filesystem::path& model);

    const std::filesystem::path& path() const { return path_; }

    /// Finds a file however its exporter wrote the name: with backslashes, %20, the wrong case, or a folder on the
    /// artist's machine.
    std::optional<std::filesystem::path> find(const std::string& name) const;

    /// Null if it is not found. Each file is read once, and stays where it is.
    const std::string* read(const std::string& name);

    /// Gives these bytes to whoever reads `name` from now on. The content hash does not change.
    void substitute(const std::string& name, std::string bytes);

    /// The number, counting from 1, of a picture file among the model's. 0, and noted, if it is missing.
    std::uint32_t add_picture(Model& model, const std::string& name) const;

    /// For an Importer, which then owns it.
    Assimp::IOSystem* new_io_system();

    const std::set<std::string>& not_found() const { return not_found_; }
    std::uint64_t content_hash() const { return hash_.value(); }

private:
    std::filesystem::path path_;
    std::map<std::filesystem::path, std::string> contents_;
    std::set<std::string> not_found_;
    Hash hash_;
};

}  // namespace helio
