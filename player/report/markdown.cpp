#include <fmt/core.h>

#include "player/report/report.h"
#include "player/report/wording.h"

namespace helio {

static std::string bullets(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences) text += "- " + escape_markdown(sentence) + "\n";
    return text + "\n";
}

std::string markdown_report(const Report& report) {
    std::string page = "## Frame times\n\n";
    for (const Comparison& comparison : report.comparisons) {
        page +=
            fmt::format("### {}\n\n**{}**\n\n{}<details><summary>By system and pass</summary>\n\n{}\n</details>\n\n",
                        escape_markdown(comparison.label), verdict_sentence(comparison),
                        bullets(comparison_sentences(comparison)), causes_table(comparison).as_markdown());
    }
    if (!report.groups.empty()) page += groups_table(report.groups).as_markdown() + "\n";

    std::vector<std::string> problems;
    for (const RunGroup& group : report.groups) {
        for (const StoredRun& run : group.runs) {
            for (const BudgetCheck& check : run.summary.budget) {
                if (!check.met) problems.push_back(budget_sentence(check) + ", in " + group.label);
            }
        }
    }
    for (const StoredRun& run : report.incomplete)
        problems.push_back("Incomplete, and left out: " + label_of(run.summary));
    if (!problems.empty()) page += bullets(problems);

    for (const Series& series : report.history) {
        page +=
            fmt::format("### History of {}\n\n{}", escape_markdown(series.label), bullets(series_sentences(series)));
    }
    return page;
}

}  // namespace helio
