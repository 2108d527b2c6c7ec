#include <fmt/format.h>

#include "player/report/report.h"
#include "player/report/wording.h"

namespace helio {
namespace {

class Suite {
public:
    /// `problem` is "failure" or "error", and counts only if there are `messages`.
    void add(std::string_view kind, const std::string& name, double seconds, const std::vector<std::string>& output,
             std::string_view problem, const std::vector<std::string>& messages) {
        ++tests_;
        cases_ += fmt::format(R"(    <testcase classname="heliodor.{}" name="{}" time="{:.3f}">)"
                              "\n",
                              kind, escape_markup(name), seconds);
        if (!messages.empty()) {
            ++(problem == "error" ? errors_ : failures_);
            cases_ += fmt::format("      <{} message=\"{}\"/>\n", problem,
                                  escape_markup(fmt::format("{}", fmt::join(messages, "; "))));
        }
        cases_ += "      <system-out>";
        for (const std::string& line : output) cases_ += escape_markup(line) + "\n";
        cases_ += "</system-out>\n    </testcase>\n";
    }

    std::string text() const {
        return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{0}" failures="{1}" errors="{2}">
  <testsuite name="heliodor" tests="{0}" failures="{1}" errors="{2}">
{3}  </testsuite>
</testsuites>
)",
                           tests_, failures_, errors_, cases_);
    }

private:
    std::string cases_;
    int tests_ = 0;
    int failures_ = 0;
    int errors_ = 0;
};

}  // namespace

std::string junit_report(const Report& report) {
    Suite suite;
    for (const RunGroup& group : report.groups) {
        double seconds = 0;
        std::vector<std::string> missed;
        for (const StoredRun& run : group.runs) {
            seconds += run.summary.frame_ms.mean * static_cast<double>(run.summary.frames) / 1000;
            for (const BudgetCheck& check : run.summary.budget) {
                if (!check.met) missed.push_back(budget_sentence(check));
            }
        }
        suite.add("bench", group.label, seconds, run_sentences(group.latest()), "failure", missed);
    }
    for (const StoredRun& run : report.incomplete)
        suite.add("incomplete", label_of(run.summary), 0, {}, "error", {"the run is incomplete"});
    for (const Comparison& comparison : report.comparisons) {
        std::vector<std::string> output = comparison_sentences(comparison);
        output.insert(output.begin(), verdict_sentence(comparison));
        suite.add("compare", comparison.label, 0, output, "failure", comparison.failures);
    }
    return suite.text();
}

}  // namespace helio
