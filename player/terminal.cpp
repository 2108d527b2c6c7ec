#include "player/terminal.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "engine/core/clock.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace helio {
namespace {

constexpr const char* kClearLine = "\r\x1b[K";

std::atomic<int> deferred_signal = 0;

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw MachineError("cannot write to standard output: {}", std::strerror(errno));
    }
}

ProgressLine::ProgressLine() : on_terminal_(::isatty(STDERR_FILENO) != 0) {}

ProgressLine::~ProgressLine() {
    if (next_ms_ > 0) std::fputs(kClearLine, stderr);
}

bool ProgressLine::due() const {
    return on_terminal_ && now_ms() >= next_ms_;
}

void ProgressLine::show(std::string_view text) {
    constexpr double kPeriodMs = 250;
    if (!on_terminal_) return;
    next_ms_ = now_ms() + kPeriodMs;
    std::fputs(fmt::format("{}{:.78}", kClearLine, printable(text)).c_str(), stderr);
}

void ProgressLine::show_share(std::int64_t done, std::int64_t total, double elapsed_ms) {
    constexpr std::int64_t kWidth = 30;
    show(fmt::format("[{:{}}] {} of {}, {:.0f} s left",
                     std::string(static_cast<std::size_t>(kWidth * done / total), '#'), kWidth, done, total,
                     elapsed_ms / 1000 * static_cast<double>(total - done) / static_cast<double>(done)));
}

void defer_interrupts() {
    struct sigaction action {};
    action.sa_handler = [](int signal) { deferred_signal = signal; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
}

bool interrupted() {
    return deferred_signal != 0;
}

void end_if_interrupted() {
    if (interrupted()) std::raise(deferred_signal);
}

}  // namespace helio
