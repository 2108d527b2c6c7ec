#include "player/measure/bench_run.h"

#include "engine/core/child_process.h"
#include "engine/core/files.h"
#include "engine/core/log.h"
#include "engine/core/text.h"
#include "player/measure/csv_files.h"
#include "player/measure/measured_engine.h"
#include "player/measure/trace.h"
#include "player/terminal.h"

namespace helio {

void check_run(const PlannedRun& planned, const Registry& registry) {
    planned.options.scene.threads_asked();
    load_scene_argument(planned.scene, planned.options.scene, registry)
        .resources.get<BenchSettings>()
        .with(planned.options);
}

static std::string progress_text(const std::string& scene, const Span& span, const Tally& tally) {
    const double seconds = tally.elapsed_ms() / 1000;
    const auto frames = static_cast<double>(tally.frames());
    const double share =
        span.time ? seconds / span.time->seconds : frames / static_cast<double>(span.frames.value_or(1));
    return fmt::format("{:.30}: {:3.0f}%, {:.1f} FPS", scene, std::min(share, 1.0) * 100, frames / seconds);
}

StoredRun measure(const PlannedRun& planned, const std::filesystem::path& out, const std::string& trace_path,
                  const Registry& registry) {
    MeasuredEngine measured(planned.scene, planned.options, registry);
    Engine& engine = measured.engine();
    const std::string scene = measured.summary().scene;
    const Span span = measured.settings().measured_span();

    // Everything is opened first, so that a folder that can't be written costs no measuring.
    defer_interrupts();
    TraceFile trace(trace_path, scene);
    StoredRun run{make_run_folder(out, measured.summary()), measured.summary()};
    write_summary(run);
    CsvFiles csv(run.folder);

    ProgressLine progress;
    progress.show(scene + ": warming up");
    const std::int64_t warmup = measured.settings().warmup.ticks();
    bool complete = warmup == 0 || engine.run({.clock = span.clock, .ticks = warmup},
                                              [](const FrameRecord&) { return !interrupted(); });

    // Under the real clock, runs end at different ticks. The end of the warm-up is the last that they share.
    Image picture;
    if (complete && span.clock == Clock::real) picture = measured.take_checkpoint();
    complete = complete && engine.run(span, [&](const FrameRecord& frame) {
        measured.tally().add(frame);
        csv.add(frame);
        trace.add(frame);
        if (progress.due()) progress.show(progress_text(scene, span, measured.tally()));
        return !interrupted();
    });
    measured.stop();
    for (const Part& part : measured.summary().parts) {
        if (part.name == "compile")
            log::warning(
                "a shader that could not be foreseen was compiled while {} was measured; use it in a prefab, or during "
                "the warm-up",
                printable(scene));
    }
    if (complete && span.clock == Clock::fixed) picture = measured.take_checkpoint();

    csv.finish();
    trace.finish();
    if (complete) write_file(run.folder / kPictureFile, encode_png(picture));
    run.summary = measured.summary();
    run.summary.complete = complete;
    write_summary(run);
    return run;
}

static std::vector<std::string> log_arguments() {
    const log::Settings& settings = log::settings();
    std::vector<std::string> arguments{"--log-level=" +
                                       std::string(log::kLevelNames.at(static_cast<std::size_t>(settings.level)))};
    if (!settings.file.empty()) arguments.push_back("--log-file=" + settings.file.string());
    return arguments;
}

StoredRun measure_in_child(const PlannedRun& planned, const std::filesystem::path& out) {
    std::vector<std::string> arguments{this_program(), "bench", "--quiet", "--out=" + out.string()};
    for (const auto& more : {planned.options.arguments(), log_arguments(), {"--", planned.scene}})
        arguments.insert(arguments.end(), more.begin(), more.end());

    ChildProcess child(arguments);
    const std::optional<std::string> folder = child.read_line();
    const ChildProcess::Exit exit = child.wait();
    if (exit.status == static_cast<int>(Status::bad_input)) throw InputError("the run of {} failed", planned.scene);
    if (!folder || exit.signal != 0 || exit.status > static_cast<int>(Status::failed_check))
        throw MachineError("the run of {} {}", planned.scene, exit.text());
    return read_run(*folder);
}

}  // namespace helio
