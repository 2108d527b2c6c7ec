#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace helio {

struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

/// Text files that `helio_embed` compiled into the program.
struct EmbeddedFiles {
    std::span<const EmbeddedFile> files;

    std::optional<std::string_view> find(std::string_view name) const {
        for (const EmbeddedFile& file : files) {
            if (file.name == name) return file.text;
        }
        return std::nullopt;
    }
};

}  // namespace helio
