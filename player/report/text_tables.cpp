#include "player/report/text_tables.h"

#include "engine/core/text.h"
#include "player/report/wording.h"

namespace helio {

static std::string indented(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences) text += "  " + printable(sentence) + "\n";
    return text;
}

std::string run_table(const Summary& summary) {
    return printable(label_of(summary)) + "\n" + indented(run_sentences(summary)) + "\n" +
           times_table(summary).as_text() + "\n";
}

std::string overview_table(const std::vector<RunGroup>& groups) {
    return groups_table(groups).as_text();
}

std::string comparison_text(const Comparison& comparison) {
    return printable(comparison.label) + "\n" + indented({verdict_sentence(comparison)}) +
           indented(comparison_sentences(comparison)) + "\n" + causes_table(comparison).as_text() + "\n";
}

std::string series_text(const Series& series) {
    return printable(series.label) + "\n" + indented(series_sentences(series));
}

}  // namespace helio
