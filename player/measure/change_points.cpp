#include "player/measure/change_points.h"

#include <algorithm>
#include <cmath>

#include "player/measure/statistics.h"

namespace helio {
namespace {

constexpr std::size_t kShortestLevel = 2;
constexpr double kSignificance = 0.01;

/// The noise's standard deviation, from the median gap between neighbours, which steps and spikes barely move.
double noise_of(const std::vector<double>& values) {
    constexpr double kMedianGapOfUnitNoise = 0.9539;  // the square root of 2, times the normal's upper quartile
    std::vector<double> gaps;
    for (std::size_t i = 1; i < values.size(); ++i) gaps.push_back(std::abs(values[i] - values[i - 1]));
    return std::max(distribution_of(gaps).median / kMedianGapOfUnitNoise, 1e-6);
}

/// Replaces each value that stands far from the median of itself and its two nearest.
std::vector<double> without_spikes(const std::vector<double>& values, double noise) {
    std::vector<double> calm = values;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto middle =
            values.begin() + static_cast<std::ptrdiff_t>(std::clamp<std::size_t>(i, 1, values.size() - 2));
        const double median = distribution_of({middle - 1, middle + 2}).median;
        if (std::abs(values[i] - median) > 4 * noise) calm[i] = median;
    }
    return calm;
}

/// The borders, both ends included, that make the squared error plus `penalty` for each stretch smallest.
std::vector<std::size_t> best_partition(const std::vector<double>& values, double penalty) {
    const std::size_t count = values.size();
    std::vector<double> cost(count + 1, std::numeric_limits<double>::infinity());
    std::vector<std::size_t> last_border(count + 1);
    cost[0] = 0;
    for (std::size_t end = kShortestLevel; end <= count; ++end) {
        double sum = 0;
        double squares = 0;
        for (std::size_t start = end; start-- > 0;) {
            const double value = values[start] - values[end - 1];
            sum += value;
            squares += value * value;
            const double total = cost[start] + penalty + squares - sum * sum / static_cast<double>(end - start);
            if (end - start < kShortestLevel || total >= cost[end]) continue;
            cost[end] = total;
            last_border[end] = start;
        }
    }
    std::vector<std::size_t> borders{count};
    while (borders.front() > 0) borders.insert(borders.begin(), last_border[borders.front()]);
    return borders;
}

Step test_border(std::span<const double> values, std::size_t start, std::size_t border, std::size_t end) {
    const std::span<const double> before = values.subspan(start, border - start);
    const std::span<const double> after = values.subspan(border, end - border);
    const auto a = static_cast<double>(before.size());
    const auto b = static_cast<double>(after.size());
    const double pooled = (variance_of(before) * (a - 1) + variance_of(after) * (b - 1)) / (a + b - 2);
    const Estimate gap{mean_of(after) - mean_of(before), std::sqrt(pooled * (1 / a + 1 / b)), a + b - 2};
    return {border, mean_of(before), mean_of(after),
            std::min(1.0, gap.p_value() * static_cast<double>(values.size() - 3))};
}

}  // namespace

std::vector<Step> find_steps(std::vector<double> values, double smallest) {
    if (values.size() < 2 * kShortestLevel) return {};
    const double noise = noise_of(values);
    values = without_spikes(values, noise);
    std::vector<std::size_t> borders =
        best_partition(values, 3 * noise * noise * std::log(static_cast<double>(values.size())));
    while (true) {
        std::vector<Step> steps;
        for (std::size_t i = 1; i + 1 < borders.size(); ++i)
            steps.push_back(test_border(values, borders[i - 1], borders[i], borders[i + 1]));
        const auto weakest = std::max_element(steps.begin(), steps.end(),
                                              [](const Step& a, const Step& b) { return a.p_value < b.p_value; });
        if (weakest != steps.end() && weakest->p_value > kSignificance) {
            std::erase(borders, weakest->index);
            continue;
        }
        std::erase_if(steps, [&](const Step& step) { return std::abs(step.after - step.before) < smallest; });
        return steps;
    }
}

}  // namespace helio
