#include "player/measure/statistics.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <numeric>

namespace helio {

static double t_above(double freedom, double share) {
    return quantile(complement(boost::math::students_t(freedom), share));
}

double mean_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double variance_of(std::span<const double> values) {
    const double mean = mean_of(values);
    double sum = 0;
    for (const double value : values) sum += (value - mean) * (value - mean);
    return sum / static_cast<double>(values.size() - 1);
}

Distribution distribution_of(std::vector<double> values) {
    if (values.empty()) return {};
    std::sort(values.begin(), values.end());
    const auto percentile = [&](std::size_t percent) { return values[(values.size() * percent + 99) / 100 - 1]; };
    return {mean_of(values), percentile(50), percentile(95), percentile(99), values.back()};
}

double Estimate::margin(double alpha) const {
    return freedom > 0 ? t_above(freedom, alpha / 2) * error : std::numeric_limits<double>::infinity();
}

double Estimate::detectable(double alpha) const {
    constexpr double kMissed = 0.2;
    return margin(alpha) + (freedom > 0 ? t_above(freedom, kMissed) * error : 0);
}

double Estimate::p_value() const {
    if (freedom <= 0 || value == 0) return 1;
    return error == 0 ? 0 : 2 * cdf(complement(boost::math::students_t(freedom), std::abs(value) / error));
}

Estimate estimate_mean(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    return {mean_of(values), count < 2 ? 0 : std::sqrt(variance_of(values) / count), count - 1};
}

Estimate estimate_difference(std::span<const double> before, std::span<const double> after) {
    const Estimate a = estimate_mean(before);
    const Estimate b = estimate_mean(after);
    Estimate difference{b.value - a.value, std::hypot(a.error, b.error), std::min(a.freedom, b.freedom)};
    if (difference.freedom > 0 && difference.error > 0) {
        difference.freedom = 1 / (std::pow(a.error / difference.error, 4) / a.freedom +
                                  std::pow(b.error / difference.error, 4) / b.freedom);
    }
    return difference;
}

}  // namespace helio
