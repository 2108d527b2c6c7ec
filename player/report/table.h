#pragma once

#include <string>
#include <vector>

namespace helio {

/// Cells of plain text. The first row is the heading. The first column is words, and the others are figures.
struct Table {
    std::vector<std::vector<std::string>> rows;

    std::string as_text() const;
    std::string as_markdown() const;
    std::string as_html() const;
};

// Whatever the text holds, these make it show as that text.

/// For HTML, SVG and XML, in content and in attributes.
std::string escape_markup(std::string_view text);
std::string escape_markdown(std::string_view text);

}  // namespace helio
