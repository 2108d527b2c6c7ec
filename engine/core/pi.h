#pragma once

#include <numbers>

namespace helio {

inline constexpr float kPi = std::numbers::pi_v<float>;

}  // namespace helio
