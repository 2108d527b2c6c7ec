#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.h"

namespace helio {

/// A file, or a value from the command line, that scene data came from.
class Source {
public:
    Source(std::string name, std::filesystem::path folder, std::string bytes, std::size_t order);

    const std::string& name() const { return name_; }
    const std::filesystem::path& folder() const { return folder_; }  ///< What its paths are relative to.
    const std::string& bytes() const { return bytes_; }
    std::size_t order() const { return order_; }
    int line_count() const { return static_cast<int>(line_starts_.size()); }

    /// A line's bytes, counting from 1, without the zero bytes and the byte-order mark of its encoding.
    std::string line(int number) const;

private:
    std::string name_;
    std::filesystem::path folder_;
    std::string bytes_;
    std::size_t order_;
    std::vector<std::size_t> line_starts_;
};

struct Location {
    const Source* source = nullptr;
    int line = 1;
    int column = 1;  ///< In bytes.

    /// "FILE:LINE"
    std::string text() const;
};

/// All of a scene's errors, each as "FILE:LINE:COLUMN: error: ..." above the line it concerns.
class SceneError : public InputError {
public:
    using InputError::InputError;

    std::string report() const override { return what(); }
};

/// Collects what is wrong with a scene, so that one run reports all of it. Owns the sources.
class Diagnostics {
public:
    const Source& add_source(std::string name, std::filesystem::path folder, std::string bytes);

    template <class... Args>
    void error(const Location& where, fmt::format_string<Args...> format, Args&&... args) {
        errors_.push_back({where, fmt::format(format, std::forward<Args>(args)...)});
    }

    /// For what a scene can be shown without, but not measured without. It is an error if `strict`, and else logged.
    void defect(const Location& where, const std::string& message);
    bool strict = false;

    /// Is told of each file that the scene names, whether it can be read or not.
    std::function<void(const std::filesystem::path&)> on_file = [](const std::filesystem::path&) {};

    std::size_t error_count() const { return errors_.size(); }
    const std::string& first_error() const { return errors_.front().message; }

    /// Throws a SceneError if there are errors. They come in file order, each once.
    void throw_if_any();

private:
    struct Problem {
        Location where;
        std::string message;
    };

    std::deque<Source> sources_;
    std::vector<Problem> errors_;
};

}  // namespace helio
