#include "player/report/table.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"

namespace helio {

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        const bool is_special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
        escaped += is_special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return escaped;
}

std::string escape_markdown(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        if (letter == '<' || letter == '>' || letter == '&') {
            escaped += escape_markup({&letter, 1});
            continue;
        }
        if (std::string_view("\\`*_[]|~$!#").find(letter) != std::string_view::npos) escaped += '\\';
        escaped += letter;
        if (letter == '@' || letter == '#')
            escaped += "&#8288;";  // a word joiner, or GitHub would notify people and link issues
    }
    return replace_all(replace_all(escaped, "://", "\\://"), "www.", "www\\.");
}

std::string Table::as_text() const {
    std::vector<std::size_t> widths(rows.front().size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], letters_in(printable(row[i])));
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        text += fmt::format("  {:<{}}", printable(row[0]), widths[0]);
        for (std::size_t i = 1; i < row.size(); ++i) text += fmt::format("  {:>{}}", printable(row[i]), widths[i]);
        text += '\n';
    }
    return text;
}

std::string Table::as_markdown() const {
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) text += "| " + escape_markdown(cell) + " ";
        text += "|\n";
        if (&row != &rows.front()) continue;
        for (std::size_t i = 0; i < row.size(); ++i) text += i == 0 ? "|---" : "|--:";
        text += "|\n";
    }
    return text;
}

std::string Table::as_html() const {
    std::string html = "<table>";
    for (const std::vector<std::string>& row : rows) {
        html += "<tr>";
        for (const std::string& cell : row)
            html += fmt::format("<{0}>{1}</{0}>", &row == &rows.front() ? "th" : "td", escape_markup(cell));
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

}  // namespace helio
