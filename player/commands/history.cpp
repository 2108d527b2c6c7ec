#include "player/measure/history.h"

#include "engine/core/files.h"
#include "player/commands/commands.h"
#include "player/measure/json.h"
#include "player/measure/verdict.h"
#include "player/report/text_tables.h"
#include "player/terminal.h"

namespace helio {

Status history_command(const HistoryOptions& options) {
    const double threshold = parse_threshold(options.threshold);
    if (!options.add.empty()) append_history(options.file, find_runs(options.add), options.commit);

    Json steps = Json::array();
    for (const Series& series : read_history(options.file, threshold)) {
        print(series_text(series));
        for (const Step& step : series.steps) {
            steps.push_back({{"label", series.label},
                             {"commit", series.commits[step.index]},
                             {"previous_commit", series.commits[step.index - 1]},
                             {"before_ms", step.before},
                             {"after_ms", step.after},
                             {"p_value", step.p_value}});
        }
    }
    if (!options.json.empty()) write_file(options.json, json_text({{"format", kResultFormat}, {"steps", steps}}));
    return Status::done;
}

}  // namespace helio
