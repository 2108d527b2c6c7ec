#include "player/measure/turns.h"

#include <algorithm>

namespace helio {

std::vector<Turn> plan_turns(std::int64_t frames, std::int64_t count, Random& random) {
    // The run is cut into slots of a turn each, and the slots into equal stretches. One slot is drawn from each.
    const std::int64_t slots = (frames + kFramesInTurn - 1) / kFramesInTurn;
    const std::int64_t stretch = (slots + count - 1) / count;
    std::vector<Turn> turns;
    std::int64_t done = 0;
    for (std::int64_t first_slot = 0; first_slot < slots; first_slot += stretch) {
        const std::int64_t start =
            (first_slot + static_cast<std::int64_t>(random.unit() * static_cast<double>(stretch))) * kFramesInTurn;
        if (start >= frames) break;
        turns.push_back({start - done, std::min(kFramesInTurn, frames - start)});
        done = start + turns.back().frames;
    }
    return turns;
}

}  // namespace helio
