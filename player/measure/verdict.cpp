#include "player/measure/verdict.h"

#include <cmath>

#include "engine/schema/numbers.h"

namespace helio {

std::string_view verdict_name(Verdict verdict) {
    return std::array{"same", "faster", "inconclusive", "slower"}.at(static_cast<std::size_t>(verdict));
}

TimeChange TimeChange::from(const Estimate& log_ratio, double alpha) {
    if (log_ratio.freedom <= 0) return {std::expm1(log_ratio.value)};
    const double margin = log_ratio.margin(alpha);
    return {std::expm1(log_ratio.value), std::expm1(log_ratio.value - margin), std::expm1(log_ratio.value + margin),
            std::expm1(log_ratio.detectable(alpha))};
}

Verdict TimeChange::verdict(double threshold) const {
    if (!low || !high) return Verdict::inconclusive;
    if (*low > 0 && estimate > threshold) return Verdict::slower;
    if (*high < 0 && estimate < -threshold) return Verdict::faster;
    return *low >= -threshold && *high <= threshold ? Verdict::same : Verdict::inconclusive;
}

void StoppingRule::add(double log_ratio) {
    samples_.push_back(log_ratio);
    if (decided_ || samples_.size() < next_look_) return;
    decided_ = TimeChange::from(estimate(), look_alpha_).verdict(threshold_) != Verdict::inconclusive;
    if (decided_) return;
    spent_ += look_alpha_;
    look_alpha_ /= 2;
    next_look_ += (next_look_ + 1) / 2;
}

double parse_threshold(const std::string& text) {
    const bool has_sign = text.ends_with('%');
    const std::optional<double> percent = to_number(has_sign ? text.substr(0, text.find_last_not_of(" %") + 1) : text);
    if (!percent || !std::isfinite(*percent) || *percent <= 0)
        throw InputError("--threshold takes a percentage above 0, such as 5%, not '{}'", text);
    if (!has_sign && *percent < 1)
        throw InputError("--threshold {0} could mean {0}% or {1:g}%; write the % sign", text, *percent * 100);
    return *percent / 100;
}

}  // namespace helio
