#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace helio {

/// Writes results to standard output. Throws a MachineError if that fails.
void print(std::string_view text);

/// A line on standard error that rewrites itself. It shows only on a terminal, and is gone when this object ends.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Whether it is time to `show` again.
    bool due() const;
    void show(std::string_view text);

    /// A bar, and the time that is left.
    void show_share(std::int64_t done, std::int64_t total, double elapsed_ms);

private:
    bool on_terminal_;
    double next_ms_ = 0;
};

/// From now on the first Ctrl-C or SIGTERM only makes `interrupted` true, so that files can be finished.
void defer_interrupts();
bool interrupted();

/// Lets a deferred signal end the program, so that a shell or a CI job sees what happened.
void end_if_interrupted();

}  // namespace helio
