#pragma once

#include <span>
#include <vector>

#include "player/measure/summary.h"

namespace helio {

double mean_of(std::span<const double> values);

/// The sample variance. It needs two values.
double variance_of(std::span<const double> values);

/// Percentiles are by nearest rank, so each is a value that occurred. All zero if there are no values.
Distribution distribution_of(std::vector<double> values);

/// A quantity with its uncertainty, which follows Student's t distribution.
struct Estimate {
    double value = 0;
    double error = 0;    ///< The standard error.
    double freedom = 0;  ///< Degrees of freedom. With none, nothing is known about the error.

    /// Half the width of the interval that misses the truth with probability `alpha`. Infinite without freedom.
    double margin(double alpha) const;

    /// The smallest true value whose interval would leave out zero four times in five.
    double detectable(double alpha) const;

    /// How often a true value of zero would give an estimate this far from it.
    double p_value() const;
};

/// The mean of independent samples.
Estimate estimate_mean(std::span<const double> values);

/// The mean of `after` less that of `before`, by Welch's method, which lets their variances differ.
Estimate estimate_difference(std::span<const double> before, std::span<const double> after);

}  // namespace helio
