#include "engine/core/text.h"

#include <fmt/format.h>

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "engine/core/error.h"

namespace helio {
namespace {

/// Insertions, deletions, changes and swaps of neighbours: the optimal string alignment distance.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

std::string lowercase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lowered;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

std::vector<std::string> split_words(std::string_view text) {
    std::vector<std::string> words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool is_space = quote == 0 && (text[i] == ' ' || text[i] == '\t' || text[i] == '\n');
        if (!is_space && !in_word) words.emplace_back();
        in_word = !is_space;
        if (is_space) continue;
        if (text[i] == quote || (quote == 0 && (text[i] == '\'' || text[i] == '"'))) {
            quote = quote == 0 ? text[i] : '\0';
            continue;
        }
        const bool escapes = text[i] == '\\' && i + 1 < text.size() &&
                             (quote == 0 || (quote == '"' && (text[i + 1] == '"' || text[i + 1] == '\\')));
        words.back() += text[escapes ? ++i : i];
    }
    if (quote != 0) throw InputError("a quote is not closed in: {}", text);
    return words;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    boost::replace_all(text, from, to);
    return text;
}

std::string without_byte_order_mark(std::string text) {
    if (utf8::starts_with_bom(text)) text.erase(0, 3);
    return text;
}

bool is_lfs_pointer(std::string_view bytes) {
    return bytes.starts_with("version https://git-lfs.");
}

std::string count_of(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::size_t letters_in(std::string_view text) {
    return static_cast<std::size_t>(utf8::distance(text.begin(), text.end()));
}

std::u32string code_points(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string printable(std::string_view text) {
    std::string kept = utf8::replace_invalid(text);
    std::replace_if(
        kept.begin(), kept.end(), [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
    std::erase_if(kept, [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; });
    return kept;
}

std::string suggest(std::string_view unknown, const std::vector<std::string_view>& known) {
    constexpr std::size_t kLongestCompared = 64;
    constexpr std::size_t kMostListed = 24;

    const std::string typed = lowercase(unknown.substr(0, kLongestCompared));
    std::string_view nearest;
    std::size_t least = std::max<std::size_t>(2, (typed.size() + 1) / 3) + 1;
    for (const std::string_view name : known) {
        const std::size_t distance = edit_distance(typed, lowercase(name.substr(0, kLongestCompared)));
        if (distance < least && distance < typed.size()) {
            least = distance;
            nearest = name;
        }
    }
    if (!nearest.empty()) return fmt::format("; did you mean '{}'?", nearest);
    if (known.empty() || known.size() > kMostListed) return "";
    return fmt::format("; the choices are {}", fmt::join(known, ", "));
}

}  // namespace helio
