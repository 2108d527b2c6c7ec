#include "engine/core/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>

#include "engine/core/error.h"

namespace helio::log {
namespace {

spdlog::level::level_enum to_spdlog(Level level) {
    constexpr std::array kLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
    return kLevels.at(static_cast<std::size_t>(level));
}

spdlog::logger terminal_logger() {
    spdlog::logger made("heliodor", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%v");
    made.flush_on(spdlog::level::debug);
    return made;
}

spdlog::logger& logger() {
    static spdlog::logger instance = terminal_logger();
    return instance;
}

Settings current;

}  // namespace

const Settings& settings() {
    return current;
}

void configure(const Settings& wanted) {
    current = wanted;
    const auto& [level, file] = wanted;
    logger() = terminal_logger();
    logger().set_level(to_spdlog(level));
    if (file.empty()) return;
    try {
        auto sink = std::make_shared<spdlog::sinks::basic_file_sink_mt>(file.string());
        sink->set_pattern("%Y-%m-%d %H:%M:%S.%e %v");
        logger().sinks().push_back(std::move(sink));
    } catch (const spdlog::spdlog_ex& failure) {
        throw MachineError("cannot write the log: {}", failure.what());
    }
}

void write(Level level, std::string_view text) {
    logger().log(to_spdlog(level), spdlog::string_view_t(text.data(), text.size()));
}

}  // namespace helio::log
