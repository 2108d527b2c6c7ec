#pragma once

#include <vector>

#include "engine/core/files.h"

namespace helio {

struct CodeBlock {
    std::string language;
    std::string text;
};

/// Of a page of the docs, in order.
inline std::vector<CodeBlock> code_blocks(const std::filesystem::path& page) {
    const std::string text = read_file(SOURCE_DIR / page);
    std::vector<CodeBlock> blocks;
    for (std::size_t start = text.find("\n```"); start != std::string::npos;) {
        const std::size_t first = text.find('\n', start + 1) + 1;
        const std::size_t end = text.find("\n```", first) + 1;
        blocks.push_back({text.substr(start + 4, first - start - 5), text.substr(first, end - first)});
        start = text.find("\n```", end);
    }
    return blocks;
}

}  // namespace helio
