#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <string_view>
#include <utility>

namespace helio::log {

enum class Level { debug, info, warning, error };

/// Sends messages of at least `level` to standard error, and appends them to `file` if one is named.
/// Not safe while other threads log.
void configure(Level level, const std::filesystem::path& file = {});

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

}  // namespace helio::log
