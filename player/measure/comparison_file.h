#pragma once

#include "player/commands/commands.h"
#include "player/measure/comparison.h"

namespace helio {

/// Fills in each comparison's `failures`.
void apply_gates(std::vector<Comparison>& comparisons, const VerdictOptions& options);

/// The most alarming of their verdicts.
Verdict overall_verdict(const std::vector<Comparison>& comparisons);

/// Applies the gates, prints the comparisons, writes `--json`, and gives the exit status.
Status conclude(std::vector<Comparison> comparisons, const VerdictOptions& options);

/// Reads what `--json` wrote.
std::vector<Comparison> read_comparisons(const std::filesystem::path& file);

}  // namespace helio
