#pragma once

#include <string>

#include "engine/core/random.h"

namespace helio {

/// How many trials a random test makes: `usual`, or HELIODOR_TRIALS. HELIODOR_SEED gives other ones.
int trials(int usual);
Random random_for_trial(int trial);

/// The bytes after a few accidents: flipped, zeroed, lost, doubled or cut short.
std::string with_damaged_bytes(std::string bytes, Random& random);

/// Text with a few of its words, numbers and lines replaced, so that most of it still parses.
std::string with_damaged_words(std::string text, Random& random);

}  // namespace helio
