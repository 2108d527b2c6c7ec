#include "engine/schema/diagnostics.h"

#include <algorithm>
#include <tuple>

#include "engine/core/log.h"
#include "engine/core/text.h"

namespace helio {
namespace {

std::string format_error(const Location& where, const std::string& message) {
    constexpr std::size_t kContext = 100;  // a JSON file may be one long line

    const std::string line = where.source->line(where.line);
    const std::size_t offset = std::min(line.size(), static_cast<std::size_t>(where.column - 1));
    const std::size_t first = offset - std::min(offset, kContext);
    const std::string before = printable(line.substr(first, offset - first));
    const std::size_t column = letters_in(printable(line.substr(0, offset))) + 1;
    return fmt::format("{}:{}: error: {}\n{:5} | {}{}\n      | {:>{}}", where.text(), column, printable(message),
                       where.line, before, printable(line.substr(offset, kContext)), "^", letters_in(before) + 1);
}

}  // namespace

Source::Source(std::string name, std::filesystem::path folder, std::string bytes, std::size_t order)
    : name_(std::move(name)), folder_(std::move(folder)), bytes_(std::move(bytes)), order_(order) {
    // YAML lets a carriage return alone end a line, and yaml-cpp does not.
    if (bytes_.find('\n') == std::string::npos && bytes_.find('\0') == std::string::npos)
        std::replace(bytes_.begin(), bytes_.end(), '\r', '\n');
    line_starts_.push_back(std::min(bytes_.find_first_not_of("\xef\xbb\xbf\xfe\xff"), bytes_.size()));
    for (std::size_t end = bytes_.find('\n'); end != std::string::npos; end = bytes_.find('\n', end + 1)) {
        line_starts_.push_back(end + 1);
    }
}

std::string Source::line(int number) const {
    if (number < 1 || number > line_count()) return "";
    const std::size_t start = line_starts_[static_cast<std::size_t>(number - 1)];
    std::string text = bytes_.substr(start, bytes_.find('\n', start) - start);
    std::erase(text, '\0');
    return text;
}

std::string Location::text() const {
    return fmt::format("{}:{}", source->name(), line);
}

const Source& Diagnostics::add_source(std::string name, std::filesystem::path folder, std::string bytes) {
    return sources_.emplace_back(std::move(name), std::move(folder), std::move(bytes), sources_.size());
}

void Diagnostics::defect(const Location& where, const std::string& message) {
    strict ? error(where, "{}", message) : log::warning("{}", printable(message));
}

void Diagnostics::throw_if_any() {
    if (errors_.empty()) return;
    const auto key = [](const Problem& problem) {
        return std::make_tuple(problem.where.source->order(), problem.where.line, problem.where.column,
                               std::string_view(problem.message));
    };
    std::sort(errors_.begin(), errors_.end(), [&](const Problem& a, const Problem& b) { return key(a) < key(b); });

    std::string report;
    for (std::size_t i = 0; i < errors_.size(); ++i) {
        if (i > 0 && key(errors_[i]) == key(errors_[i - 1])) continue;  // a prefab is read once for each use
        report += (i > 0 ? "\n" : "") + format_error(errors_[i].where, errors_[i].message);
    }
    throw SceneError("{}", report);
}

}  // namespace helio
