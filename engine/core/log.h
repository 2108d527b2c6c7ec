#pragma once

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <string_view>
#include <utility>

#include "engine/core/error.h"

namespace helio::log {

enum class Level { debug, info, warning, error };

inline constexpr std::array<std::string_view, 4> kLevelNames{"debug", "info", "warning", "error"};

/// Messages of at least `level` go to standard error, and are appended to `file` if one is named.
struct Settings {
    Level level = Level::info;
    std::filesystem::path file;
};

/// Not safe while other threads log.
void configure(const Settings& wanted);
const Settings& settings();

/// Logs `text` as it is. For messages that already say what they are, such as a scene's errors.
void write(Level level, std::string_view text);

template <class... Args>
void debug(fmt::format_string<Args...> format, Args&&... args) {
    write(Level::debug, "debug: " + fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
void info(fmt::format_string<Args...> format, Args&&... args) {
    write(Level::info, fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
void warning(fmt::format_string<Args...> format, Args&&... args) {
    write(Level::warning, "warning: " + fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
void error(fmt::format_string<Args...> format, Args&&... args) {
    write(Level::error, "error: " + fmt::format(format, std::forward<Args>(args)...));
}

inline void failure(const Error& cause) {
    write(Level::error, cause.report());
}

}  // namespace helio::log
