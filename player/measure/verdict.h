#pragma once

#include <string_view>

#include "player/measure/statistics.h"

namespace helio {

/// How often an interval may miss the true change.
inline constexpr double kAlpha = 0.05;

/// From the least to the most alarming.
enum class Verdict { same, faster, inconclusive, slower };

std::string_view verdict_name(Verdict verdict);

/// A change in mean frame time. 0.1 is 10% slower.
struct TimeChange {
    double estimate = 0;

    // Nothing if there were too few samples to say.
    std::optional<double> low;
    std::optional<double> high;
    std::optional<double> detectable;

    /// `log_ratio` is of new over base.
    static TimeChange from(const Estimate& log_ratio, double alpha);

    Verdict verdict(double threshold) const;
};

/// Decides when there are enough samples.
///
/// Testing after every sample at the 5% level would raise false alarms far more often than that. So it looks only at
/// a few sample counts, and the levels of all its looks add up to 5%. The chance that any interval misses the true
/// change, the reported one included, is then at most 5%.
class StoppingRule {
public:
    explicit StoppingRule(double threshold) : threshold_(threshold) {}

    void add(double log_ratio);
    bool decided() const { return decided_; }

    /// The level of the look that decided, or else all that is left for one last look.
    double alpha() const { return decided_ ? look_alpha_ : kAlpha - spent_; }

    /// There must be a sample.
    Estimate estimate() const { return estimate_mean(samples_); }

private:
    double threshold_;
    std::vector<double> samples_;
    std::size_t next_look_ = 5;
    double look_alpha_ = kAlpha / 4;  // halved at each look, so that the last look keeps at least half
    double spent_ = 0;
    bool decided_ = false;
};

/// "5%" and "5" are 0.05. Throws an InputError.
double parse_threshold(const std::string& text);

}  // namespace helio
