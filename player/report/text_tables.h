#pragma once

// What the commands print.

#include "player/measure/comparison.h"
#include "player/measure/history.h"

namespace helio {

std::string run_table(const Summary& summary);
std::string overview_table(const std::vector<RunGroup>& groups);
std::string comparison_text(const Comparison& comparison);
std::string series_text(const Series& series);

}  // namespace helio
