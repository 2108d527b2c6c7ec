#pragma once

// Results as sentences and tables of plain text, for every format that people read.

#include "player/measure/comparison.h"
#include "player/measure/history.h"
#include "player/report/table.h"

namespace helio {

/// Three or four significant digits, without an exponent.
std::string figure(double value);

/// "+10.2%"
std::string percent(double change);

/// "spin (update)"
std::string part_name(const std::string& work, const std::string& name);

/// How the run was made, what it reached, and what it missed.
std::vector<std::string> run_sentences(const Summary& summary);
std::string budget_sentence(const BudgetCheck& check);

/// The stages and the phases.
Table times_table(const Summary& summary);

/// A row for each group, with the means of its runs.
Table groups_table(const std::vector<RunGroup>& groups);

/// "slower: +10.2% (95% interval +8.1% to +12.4%)"
std::string verdict_sentence(const Comparison& comparison);

/// The times, the cause, and whether the work was the same.
std::vector<std::string> comparison_sentences(const Comparison& comparison);

/// The parts and phases that changed most.
Table causes_table(const Comparison& comparison);

std::vector<std::string> series_sentences(const Series& series);

}  // namespace helio
