#include "engine/core/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "engine/core/clock.h"
#include "engine/core/error.h"

namespace helio {

std::string ChildProcess::Exit::text() const {
    return signal != 0 ? fmt::format("was ended by a signal ({})", ::strsignal(signal))
                       : fmt::format("exited with status {}", status);
}

/// Runs between fork and exec, where only async-signal-safe calls may be made.
[[noreturn]] static void become(char* const* arguments, int socket, int failure_pipe) {
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    ::dup2(socket, STDIN_FILENO);
    ::dup2(socket, STDOUT_FILENO);
    ::execvp(arguments[0], arguments);
    const int cause = errno;
    std::ignore = ::write(failure_pipe, &cause, sizeof cause);
    ::_exit(127);
}

ChildProcess::ChildProcess(std::vector<std::string> arguments) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::transform(arguments.begin(), arguments.end(), pointers.begin(),
                   [](std::string& argument) { return argument.data(); });

    // A socket, unlike a pipe, can be written to without risking SIGPIPE.
    std::array<int, 2> sockets{};
    std::array<int, 2> failure_pipe{};
    const bool joined = ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) == 0 &&
                        ::pipe2(failure_pipe.data(), O_CLOEXEC) == 0;
    process_ = joined ? ::fork() : -1;
    if (process_ < 0) throw MachineError("cannot start {}: {}", arguments[0], std::strerror(errno));
    if (process_ == 0) become(pointers.data(), sockets[1], failure_pipe[1]);

    socket_ = sockets[0];
    ::close(sockets[1]);
    ::close(failure_pipe[1]);
    int cause = 0;
    const bool failed = ::read(failure_pipe[0], &cause, sizeof cause) > 0;
    ::close(failure_pipe[0]);
    if (!failed) return;
    wait();
    ::close(socket_);
    throw InputError("cannot start {}: {}", arguments[0], std::strerror(cause));
}

ChildProcess::~ChildProcess() {
    if (process_ != 0) ::kill(process_, SIGKILL);
    wait();
    ::close(socket_);
}

bool ChildProcess::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
    return true;
}

bool ChildProcess::receive(double deadline) {
    pollfd waiting{.fd = socket_, .events = POLLIN};
    if (output_ended_ || now_ms() > deadline) return false;
    if (::poll(&waiting, 1, static_cast<int>(std::clamp(deadline - now_ms(), 1.0, 1000.0))) <= 0) return true;
    std::array<char, 1 << 16> block;
    const ssize_t count = ::read(socket_, block.data(), block.size());
    output_ended_ = count <= 0;
    if (count > 0) received_.append(block.data(), static_cast<std::size_t>(count));
    return true;
}

std::optional<std::string> ChildProcess::read_line(double deadline) {
    for (std::size_t searched = 0; received_.find('\n', searched) == std::string::npos;) {
        searched = received_.size();
        if (!receive(deadline)) return std::nullopt;
    }
    const std::string line = received_.substr(0, received_.find('\n'));
    received_.erase(0, line.size() + 1);
    return line;
}

bool ChildProcess::read_into(std::span<std::byte> bytes, double deadline) {
    while (!bytes.empty()) {
        if (received_.empty() && !receive(deadline)) return false;
        const std::size_t count = received_.copy(reinterpret_cast<char*>(bytes.data()), bytes.size());
        received_.erase(0, count);
        bytes = bytes.subspan(count);
    }
    return true;
}

ChildProcess::Exit ChildProcess::wait() {
    if (process_ == 0) return exit_;
    ::shutdown(socket_, SHUT_WR);
    int state = 0;
    ::waitpid(std::exchange(process_, 0), &state, 0);
    return exit_ = WIFSIGNALED(state) ? Exit{0, WTERMSIG(state)} : Exit{WEXITSTATUS(state), 0};
}

std::string this_program() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace helio
