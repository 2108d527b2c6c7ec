#pragma once

#include <optional>

#include "engine/schema/node.h"

namespace helio {

/// Parses a scene file, or `text` in its place, and merges in what it includes. A file reached twice is merged once.
/// Throws if any file is unreadable, is not a map or has a newer version, since all else would be noise then.
Node load_with_includes(const std::filesystem::path& path, const std::optional<std::string>& text,
                        Diagnostics& diagnostics);

}  // namespace helio
