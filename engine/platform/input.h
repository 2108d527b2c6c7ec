#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/math.h"

namespace helio {

/// The keyboard and the mouse since the last poll. Keys go by their place on a US keyboard: "w", "left", "space",
/// "left_shift", "f1". The mouse's buttons are the keys "mouse_left", "mouse_right" and "mouse_middle".
struct Input {
    using Keys = std::set<std::string, std::less<>>;

    Keys held;
    Keys pressed;    ///< Went down since the last poll, even if they are up again.
    Vec2 motion{0};  ///< Of the pointer, in screen units, right and down.
    float scroll = 0;
    Vec2 pointer{0};  ///< In the picture's pixels, from its top left.

    /// Each control that took a new value, in order. Gamepads' and the pointer's place are among them.
    std::vector<std::pair<std::string, float>> changes;

    /// True for a tap that was shorter than a frame, too.
    bool down(std::string_view key) const { return held.contains(key) || pressed.contains(key); }
};

}  // namespace helio
