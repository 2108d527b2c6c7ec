#include "tests/support/damage.h"

#include <fmt/format.h>

#include <array>

#include "engine/core/text.h"

namespace helio {

static int number_from_environment(const char* name, int usual) {
    const char* given = std::getenv(name);
    return given != nullptr ? std::stoi(given) : usual;
}

int trials(int usual) {
    return number_from_environment("HELIODOR_TRIALS", usual);
}

Random random_for_trial(int trial) {
    return Random::at(number_from_environment("HELIODOR_SEED", 1), trial);
}

std::string with_damaged_bytes(std::string bytes, Random& random) {
    for (int accidents = 1 << random.below(5); accidents > 0 && !bytes.empty(); --accidents) {
        // Headers decide the most.
        const std::size_t at =
            random.below(random.below(3) == 0 ? std::min<std::size_t>(bytes.size(), 200) : bytes.size());
        const std::size_t length = std::min<std::size_t>(1 << random.below(7), bytes.size() - at);
        switch (random.below(12)) {
            case 0: return bytes.substr(0, at);
            case 1: bytes.erase(at, length); break;
            case 2: bytes.insert(at, bytes.substr(at, length)); break;
            case 3: bytes.replace(at, length, length, '\0'); break;
            case 4: bytes.replace(at, length, length, '\xff'); break;
            default: bytes[at] ^= static_cast<char>(1 << random.below(8));
        }
    }
    return bytes;
}

/// The place and length of each word and number.
static std::vector<std::pair<std::size_t, std::size_t>> find_words(const std::string& text, bool numbers_only) {
    constexpr const char* kGaps = " \n,:[]{}\"()";
    std::vector<std::pair<std::size_t, std::size_t>> words;
    for (std::size_t at = text.find_first_not_of(kGaps); at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(kGaps, at), text.size());
        if (!numbers_only || text[at] == '-' || (text[at] >= '0' && text[at] <= '9')) words.emplace_back(at, end - at);
        at = text.find_first_not_of(kGaps, end);
    }
    return words;
}

std::string with_damaged_words(std::string text, Random& random) {
    constexpr std::array kNumbers{"0",   "-1",   "1",    "2",     "0.5",   "1e-30",
                                  "1e9", "-1e9", "1e29", "1e308", "65536", "4294967296"};
    constexpr std::array kValues{"null",
                                 "[]",
                                 "{}",
                                 "\"\"",
                                 "true",
                                 ".nan",
                                 "[0, 0, 0]",
                                 "[[1]]",
                                 "$a",
                                 "*a",
                                 "&a",
                                 "\xff",
                                 "{random: {min: -1e9, max: 1e9}}"};
    const auto any = [&](const auto& choices) { return choices[random.below(choices.size())]; };
    for (std::uint32_t changes = 1 + random.below(3); changes > 0; --changes) {
        const std::uint32_t kind = random.below(8);
        const auto words = find_words(text, kind < 4);
        if (words.empty()) break;
        const auto [at, length] = any(words);
        if (kind < 4) text.replace(at, length, any(kNumbers));
        if (kind == 4) text.replace(at, length, any(kValues));
        if (kind == 5)
            text.replace(at, length,
                         std::apply([&](auto from, auto count) { return text.substr(from, count); }, any(words)));
        if (kind < 6) continue;
        std::vector<std::string> lines = split(text, '\n');
        const auto line = lines.begin() + random.below(lines.size());
        kind == 6 ? lines.erase(line) : lines.insert(line, any(lines));
        text = fmt::format("{}", fmt::join(lines, "\n"));
    }
    return text;
}

}  // namespace helio
