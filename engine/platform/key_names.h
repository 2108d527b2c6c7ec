#pragma once

#include <string>
#include <vector>

namespace helio {

/// On the screen, positions count from its middle, with +Y up, in units of which this many make its height.
inline constexpr float kScreenHeight = 720;

/// Empty for a key or a mouse button that has no name here.
std::string key_name(int glfw_key);

inline constexpr int kGamepads = 4;

/// In GLFW's order, the buttons before the axes. The first pad's start with "pad_", the second's with "pad2_".
std::vector<std::string> gamepad_controls(int pad);

/// Every key, button, stick and movement of the mouse.
const std::vector<std::string>& control_names();

/// Whether a control has a position, and is not pressed.
bool is_analog(std::string_view control);

}  // namespace helio
