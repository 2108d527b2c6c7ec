#include "player/measure/search.h"

#include <algorithm>

namespace helio {

std::optional<std::int64_t> find_largest(std::int64_t guess, const std::function<bool(std::int64_t)>& holds) {
    constexpr std::int64_t kLargest = 1'000'000'000;
    constexpr std::int64_t kNone = kLargest + 1;

    std::int64_t good = 0;
    std::int64_t bad = kNone;
    while (bad - good > std::max<std::int64_t>(1, good / 20)) {
        (holds(guess) ? good : bad) = guess;
        guess = bad == kNone ? std::min(good * 2, kLargest) : (good + bad) / 2;
    }
    return good > 0 ? std::optional(good) : std::nullopt;
}

}  // namespace helio
