#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace helio {

/// A failure with a message meant for the user.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}

    /// The message as the log shows it.
    virtual std::string report() const { return std::string("error: ") + what(); }
};

/// A file or an argument is wrong, and the user can fix it.
class InputError : public Error {
public:
    using Error::Error;
};

/// The request is fine, but this machine can't do it: no driver, no display, a full disk.
class MachineError : public Error {
public:
    using Error::Error;
};

[[noreturn]] void contract_broken(const char* condition, const char* file, int line);

}  // namespace helio

/// Guards a contract between programmers, in every build type. Bad input throws an InputError instead.
#define HELIO_ASSERT(condition) ((condition) ? void() : ::helio::contract_broken(#condition, __FILE__, __LINE__))
