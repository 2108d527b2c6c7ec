#pragma once

#include <string>

namespace helio {

/// The name that Input uses for a GLFW key or mouse button. Empty if it has none.
std::string key_name(int glfw_key);

}  // namespace helio
