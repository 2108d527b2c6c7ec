#pragma once

#include <cstddef>
#include <vector>

namespace helio {

/// A lasting change in the level of a series.
struct Step {
    std::size_t index = 0;  ///< Of the first value at the new level.
    double before = 0;      ///< The means of the stretches on either side.
    double after = 0;
    double p_value = 0;  ///< Corrected for having tried every place.
};

/// The steps of at least `smallest`, in order. A level must last for two values, so a lone spike is no step.
///
/// Candidates come from optimal partitioning (Jackson and others, 2005). The weakest is then dropped until each
/// passes a t test against its neighbours at the 1% level.
std::vector<Step> find_steps(std::vector<double> values, double smallest);

}  // namespace helio
