#include "engine/schema/yaml_mistakes.h"

#include <algorithm>
#include <cctype>

namespace helio {

bool report_tab_indentation(const Source& source, Diagnostics& diagnostics) {
    if (source.bytes().find('\t') == std::string::npos) return false;

    bool found = false;
    std::ptrdiff_t brackets = 0;  // within them, as in JSON, indentation means nothing and tabs are fine
    std::size_t text_indent = std::string::npos;  // of the key that opened a block of literal text
    for (int number = 1; number <= source.line_count(); ++number) {
        const std::string line = source.line(number);
        const std::size_t content = line.find_first_not_of(" \t\r");
        if (content == std::string::npos || line[content] == '#') continue;
        const std::size_t spaces = line.find_first_not_of(' ');
        if (text_indent != std::string::npos && spaces > text_indent) continue;

        if (line[spaces] == '\t' && brackets <= 0) {
            diagnostics.error({&source, number, static_cast<int>(spaces) + 1},
                              "this line is indented with a tab; YAML allows only spaces");
            found = true;
        }
        const std::string code = line.substr(0, line.find(" #"));
        brackets += std::count_if(code.begin(), code.end(), [](char c) { return c == '[' || c == '{'; }) -
                    std::count_if(code.begin(), code.end(), [](char c) { return c == ']' || c == '}'; });
        const char last = code[code.find_last_not_of(" \t\r+-") % code.size()];
        text_indent = last == '|' || last == '>' ? spaces : std::string::npos;
    }
    return found;
}

bool report_color_read_as_comment(const Location& line, Diagnostics& diagnostics) {
    const std::string text = line.source->line(line.line);
    for (std::size_t hash = text.find('#'); hash != std::string::npos; hash = text.find('#', hash + 1)) {
        const bool is_value =
            hash == 0 ? line.source->line_count() == 1
                      : text[hash - 1] == ' ' && text[text.find_last_not_of(' ', hash - 1) % text.size()] == ':';
        const std::size_t end = std::min(text.find_first_not_of("0123456789abcdefABCDEF", hash + 1), text.size());
        const std::size_t digits = end - hash - 1;
        if (is_value && (digits == 3 || digits == 6) && std::isalpha(static_cast<unsigned char>(text[end])) == 0) {
            diagnostics.error({line.source, line.line, static_cast<int>(hash) + 1},
                              "YAML reads '#' as the start of a comment; quote the colour: \"{}\"",
                              text.substr(hash, digits + 1));
            return true;
        }
    }
    return false;
}

void report_syntax_error(const Location& where, const std::string& message, Diagnostics& diagnostics) {
    // In {color: #ff0000} the comment takes the brace with it, and the parser stumbles some lines later.
    bool explained = false;
    for (int line = 1; line <= where.line; ++line) {
        explained = report_color_read_as_comment({where.source, line}, diagnostics) || explained;
    }
    if (explained) return;
    for (int line = where.line; line >= 1; --line) {
        const std::size_t column = where.source->line(line).find("\u00a0");
        if (column == std::string::npos) continue;
        return diagnostics.error({where.source, line, static_cast<int>(column) + 1},
                                 "invalid YAML; this is a no-break space, which YAML does not take for a space");
    }
    diagnostics.error(where, "invalid YAML: {}", message);
}

}  // namespace helio
