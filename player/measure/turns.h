#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/random.h"

namespace helio {

/// The version of what `ab` and its workers say to each other. docs/regressions.md describes it.
inline constexpr int kTurnProtocol = 1;

inline constexpr std::int64_t kFramesInTurn = 3;

struct Turn {
    std::int64_t skipped = 0;  ///< Ticks that run first, undrawn and untimed.
    std::int64_t frames = 0;
};

/// At most `count` turns that sample a run of `frames` frames, in order. Every frame is as likely to be drawn as any
/// other, so a hitch weighs the same on average whatever its period. With enough turns, all are drawn.
std::vector<Turn> plan_turns(std::int64_t frames, std::int64_t count, Random& random);

}  // namespace helio
