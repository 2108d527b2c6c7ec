#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace helio {

/// Another program, with its standard input and output joined to this object. It shares our standard error.
/// It is killed when this object ends, and told to stop if the thread that started it dies.
class ChildProcess {
public:
    /// Deadlines are on the clock of `now_ms`.
    static constexpr double kNever = std::numeric_limits<double>::infinity();

    struct Exit {
        int status = 0;
        int signal = 0;  ///< Not zero if one ended it.

        /// "exited with status 2", "was ended by a signal (Segmentation fault)"
        std::string text() const;
    };

    /// The first argument is a path, or a name on PATH. No shell is involved. Throws an InputError if it can't start.
    explicit ChildProcess(std::vector<std::string> arguments);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// False if the child has gone.
    bool send(std::string_view bytes) const;

    /// Gives nothing if the output ends or the deadline passes first, and then consumes nothing.
    std::optional<std::string> read_line(double deadline = kNever);

    /// False if the output ends or the deadline passes first.
    bool read_into(std::span<std::byte> bytes, double deadline = kNever);

    bool output_ended() const { return output_ended_; }

    /// Ends the child's input and waits for it to exit.
    Exit wait();

private:
    bool receive(double deadline);

    int process_ = 0;
    int socket_ = -1;
    std::string received_;
    bool output_ended_ = false;
    Exit exit_;
};

/// The path of the running program.
std::string this_program();

}  // namespace helio
