#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/schema/node.h"

namespace helio {

inline constexpr int kSceneVersion = 1;

/// Where a scene comes from.
struct SceneSource {
    std::filesystem::path path;
    std::vector<std::string> overrides;  ///< Each NAME=VALUE: a parameter, or a dotted path, and YAML.
    std::optional<std::string> text;     ///< If given, it stands for the content of `path`.
    bool strict = false;                 ///< A file that a model lacks is an error, and not a warning.
    std::function<void(const std::filesystem::path&)> on_file;  ///< Is told of each file that the scene names.
};

/// The scene as one tree, with includes merged, overrides applied and parameters filled in. `keys` are the valid
/// top-level keys. Throws if nothing more can be read; other errors are left in `diagnostics`.
Node load_document(const SceneSource& source, const std::vector<std::string_view>& keys, Diagnostics& diagnostics);

/// The node at a path such as "entities.sun.light". Maps are added as needed. A list's items go by name or by
/// position. Null, and reported, if there is no such item.
Node* reach(Node& root, std::string_view dotted_path, const Location& written_at, Diagnostics& diagnostics);

}  // namespace helio
