#pragma once

#include <filesystem>

#include "engine/assets/image.h"
#include "player/measure/verdict.h"

namespace helio {

/// How the time of one system, pass or phase differs, in milliseconds a frame.
struct Cause {
    std::string work;  ///< A kind of work, or "phase".
    std::string name;
    double base_ms = 0;
    double new_ms = 0;
    std::optional<double> margin_ms;  ///< Of the difference, at 95%.

    /// How far the difference certainly goes in a direction, which is 1 or -1.
    double certain_ms(double direction) const { return (new_ms - base_ms) * direction - margin_ms.value_or(0); }
};

struct CounterChange {
    std::string name;
    std::string base;
    std::string candidate;
};

/// Two sides on one workload.
struct Comparison {
    std::string label;
    std::string base_build;
    std::string new_build;
    bool paired = false;
    std::vector<double> base_ms;  ///< The mean frame time of each process.
    std::vector<double> new_ms;
    double threshold = 0;
    TimeChange change;
    Verdict verdict = Verdict::inconclusive;
    std::vector<Cause> causes;  ///< The most certain in the direction of the change first.
    std::vector<Cause> phases;

    bool other_workload = false;                ///< A side's arguments asked for one.
    std::vector<std::string> work_differences;  ///< Of entities and pictures.
    std::vector<CounterChange> counter_changes;

    std::vector<std::string> failures;  ///< Why it fails under the options that were given.

    bool same_work() const { return work_differences.empty(); }

    /// The causes whose intervals lie on the change's side of zero, and that make up a twentieth of it or more.
    std::vector<Cause> clear_causes() const;
};

struct Side {
    std::vector<Summary> runs;
    Image picture;  ///< At the first run's checkpoint.
};

/// If `paired`, run i of each side was measured together, on the same frames.
Comparison compare_sides(const Side& base, const Side& candidate, bool paired, double threshold, double alpha = kAlpha);

}  // namespace helio
