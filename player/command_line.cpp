#include "player/command_line.h"

#include <CLI/CLI.hpp>

#include "engine/core/files.h"
#include "engine/core/log.h"
#include "engine/core/text.h"
#include "player/build_info.h"
#include "player/help_files.h"
#include "player/terminal.h"

namespace helio {
namespace {

constexpr const char* kSceneHelp = "A YAML file, a model file, or the name of a shipped scene";

CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& kind, std::string& value,
                       const std::string& help) {
    return app.add_option(name, value, help)->type_name(kind)->capture_default_str()->take_last();
}

CLI::Option* add_repeated(CLI::App& app, const std::string& name, const std::string& kind,
                          std::vector<std::string>& values, const std::string& help) {
    return app.add_option(name, values, help)->type_name(kind)->allow_extra_args(false);
}

void add_scene_options(CLI::App& app, SceneOptions& options) {
    add_repeated(app, "--set", "NAME=VALUE", options.set, "Changes a parameter, or a dotted path such as render.msaa");
    add_value(app, "--threads", "N", options.threads, "Threads for systems and culling; one for each core if left out");
    add_value(app, "--size", "WxH", options.size, "The picture's size in pixels");
    add_value(app, "--replay", "FILE", options.replay, "Plays the input that `run --record` wrote");
}

void add_measure_options(CLI::App& app, MeasureOptions& options) {
    add_scene_options(app, options.scene);
    add_value(app, "--warmup", "TIME", options.warmup, "Plays this long before measuring");
    CLI::Option* duration = add_value(app, "--duration", "TIME", options.duration, "Measures this long");
    add_value(app, "--frames", "N", options.frames, "Measures this many frames, with one tick in each")
        ->excludes(duration);
    app.add_flag("--window", options.window, "Draws in a window instead of off screen");
}

void add_verdict_options(CLI::App& app, VerdictOptions& options) {
    add_value(app, "--threshold", "PERCENT", options.threshold, "The change in mean frame time that matters");
    add_value(app, "--json", "FILE", options.json, "Also writes the comparison to this file");
    add_value(app, "--fail-on", "VERDICT", options.fail_on, "With `inconclusive`, that verdict fails too")
        ->check(CLI::IsMember({"slower", "inconclusive"}));
    add_value(app, "--gate", "KIND", options.gate,
              "`counters` also fails on any changed counter or state hash; `counters-only` on nothing else")
        ->check(CLI::IsMember({"time", "counters", "counters-only"}));
    app.add_flag("--allow-different-work", options.allow_different_work,
                 "Does not fail when entities or pictures differ");
}

void declare(CLI::App& app, RunOptions& options) {
    app.add_option("SCENE", options.scene, kSceneHelp)->required();
    add_scene_options(app, options.scene_options);
    add_value(app, "--frames", "N", options.frames, "Exits after this many frames");
    add_value(app, "--record", "FILE", options.record, "Writes the input, for --replay")->excludes("--replay");
    app.add_flag("--watch", options.watch, "Reloads the scene when one of its files is saved")
        ->excludes("--record", "--replay");
    add_value(app, "--trace", "FILE", options.trace, "Writes a trace that Perfetto opens");
}

void declare(CLI::App& app, RenderOptions& options) {
    app.add_option("SCENE", options.scene, kSceneHelp)->required();
    add_scene_options(app, options.scene_options);
    add_value(app, "-o,--output", "FILE", options.output, "The .png, .mp4, .webm, .gif or .wav to write");
    CLI::Option* duration = add_value(app, "--duration", "TIME", options.duration,
                                      "Writes this much video or sound, or a .png for each frame");
    add_value(app, "--fps", "N", options.fps, "Frames in each second of that")->needs(duration);
    add_value(app, "--time", "TIME", options.time, "Simulates this long first");
    CLI::Option* reference = add_value(app, "--reference", "PNG", options.reference,
                                       "Exits with 1, and writes a .diff.png, if the picture differs from this one");
    add_value(app, "--tolerance", "LEVELS", options.tolerance, "Judges by this mean difference alone, in levels of 255")
        ->needs(reference);
}

void declare(CLI::App& app, InitOptions& options) {
    app.add_option("FILE", options.file, "The scene to write")->capture_default_str();
}

void declare(CLI::App& app, CheckOptions& options) {
    app.add_option("SCENE", options.scenes, kSceneHelp)->required();
    add_scene_options(app, options.scene_options);
}

void declare(CLI::App& app, BenchOptions& options) {
    app.add_option("SCENE", options.scenes, kSceneHelp)->required();
    add_measure_options(app, options.measure);
    app.get_option("--threads")->type_name("N,N...");
    add_value(app, "--out", "DIR", options.out, "Each run gets a new folder under this one");
    CLI::Option* repeat = add_value(app, "--repeat", "N", options.repeat, "Runs everything this many times");
    add_repeated(app, "--sweep", "NAME=A,B...", options.sweeps, "Runs once for each of these values");
    add_value(app, "--search", "NAME", options.search,
              "Finds the largest value of this parameter that keeps the budget")
        ->excludes(repeat);
    add_value(app, "--within", "TIME", options.within, "A budget for the 99th percentile of frame time");
    add_value(app, "--shard", "I/N", options.shard, "Does the Ith of N shares of the runs");
    add_value(app, "--trace", "FILE", options.trace, "Writes a trace that Perfetto opens");
    CLI::Option* history = add_value(app, "--history", "FILE", options.history, "Adds each run to this history");
    add_value(app, "--commit", "ID", options.commit, "Its commit in the history; the player's own if left out")
        ->needs(history);
    app.add_flag("--quiet", options.quiet, "Prints only the result folders");
}

void add_side(CLI::App& app, const std::string& name, AbSide& side) {
    add_value(app, "--" + name, "PLAYER", side.program, "The " + name + " build; this one if left out");
    const auto add_words = [&side](const std::string& text) {
        for (const std::string& word : split_words(text)) side.arguments.push_back(word);
    };
    app.add_option_function<std::string>("--" + name + "-args", add_words,
                                         "More options for that side, quoted as for a shell")
        ->type_name("TEXT")
        ->join(' ');
}

void declare(CLI::App& app, AbOptions& options) {
    app.add_option("SCENE", options.scenes, kSceneHelp)->required();
    add_side(app, "base", options.base);
    add_side(app, "new", options.candidate);
    add_measure_options(app, options.measure);
    add_value(app, "--max-time", "TIME", options.max_time,
              "Ends the whole comparison by then; 2min for each scene if left out");
    add_value(app, "--timeout", "TIME", options.timeout, "A side that is silent this long has hung");
    add_value(app, "--shard", "I/N", options.shard, "Does the Ith of N shares of the scenes");
    add_value(app, "--trace", "FILE", options.trace, "Writes a trace of one pair of processes that Perfetto opens");
    add_verdict_options(app, options.verdict);
}

void declare(CLI::App& app, WorkerOptions& options) {
    app.group("");  // `ab` starts it; people don't
    app.add_option("SCENE", options.scene)->required();
    app.add_option("--protocol", options.protocol)->required();
    app.add_flag("--keep-trace", options.trace);
    add_measure_options(app, options.measure);
}

void declare(CLI::App& app, CompareOptions& options) {
    app.add_option("BASE", options.base, "A folder of results")->required();
    app.add_option("NEW", options.candidate, "Another")->required();
    add_verdict_options(app, options.verdict);
}

void declare(CLI::App& app, HistoryOptions& options) {
    app.add_option("FILE", options.file, "The history")->required();
    CLI::Option* add = app.add_option("--add", options.add, "Adds the runs in these folders first")->type_name("DIR");
    add_value(app, "--commit", "ID", options.commit, "Their commit; that of the player that made them if left out")
        ->needs(add);
    add_value(app, "--threshold", "PERCENT", options.threshold, "The smallest step to report");
    add_value(app, "--json", "FILE", options.json, "Also writes the steps to this file");
}

void declare(CLI::App& app, ReportOptions& options) {
    app.add_option("DIR", options.inputs, "Folders of results, and files from `ab --json` or `compare --json`");
    add_value(app, "-o,--output", "FILE", options.output, "The file to write")->required();
    add_value(app, "--format", "NAME", options.format,
              "If left out, the file's ending decides: .html, .md, .xml or .json")
        ->check(CLI::IsMember({"html", "markdown", "junit", "github-action-benchmark", "google-benchmark"}));
    add_value(app, "--base", "DIR", options.base, "Compares the results with these");
    add_value(app, "--history", "FILE", options.history, "Shows this history too");
    add_value(app, "--threshold", "PERCENT", options.threshold, "The change in mean frame time that matters");
}

class CommandLine {
public:
    explicit CommandLine(const Registry& registry) : registry_(registry) {
        const BuildInfo build = this_build();
        app_.set_version_flag("--version",
                              fmt::format("Heliodor {} ({}, {})", build.version, build.commit, build.type));
        app_.require_subcommand(0, 1);
        add_log_options(app_);
        add("run", "Plays a scene in a window", run_command);
        add("bench", "Measures scenes and writes the results", bench_command);
        add("render", "Writes a scene's picture, video or sound", render_command);
        add("check", "Validates scenes and their assets", check_command);
        add("ab", "Measures two builds or settings against each other", ab_command);
        add("compare", "Gives a verdict on two folders of results", compare_command);
        add("history", "Finds the commits where frame time stepped", history_command);
        add("report", "Writes results as a page, or for another tool", report_command);
        add("init", "Writes a small scene to start from", init_command);
        add_subcommand("list", "Shows the shipped scenes", list_command);
        add_subcommand("info", "Shows the driver and the paths in use", [&registry] { return info_command(registry); });
        add("worker", "One side of `ab`", worker_command);
        add_help_files();
        add_subcommand("schema", "Prints the scene format as JSON Schema", [&registry, markdown = markdown_] {
            return schema_command(*markdown, registry);
        }).add_flag("--markdown", *markdown_, "Prints the reference page instead");
    }

    Command parse(int argc, const char* const* argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text);
            print(text.str());
            return [] { return Status::done; };
        } catch (const CLI::ParseError& failure) {
            throw InputError("{}", explain(failure));
        }
        if (!command_) throw InputError("name a command\n{}", app_.help());
        const auto* const level = std::find(log::kLevelNames.begin(), log::kLevelNames.end(), log_level_);
        log::configure({static_cast<log::Level>(level - log::kLevelNames.begin()), log_file_});
        return command_;
    }

private:
    void add_log_options(CLI::App& app) {
        add_value(app, "--log-level", "LEVEL", log_level_, "The least that is logged")
            ->check(CLI::IsMember(std::vector<std::string>(log::kLevelNames.begin(), log::kLevelNames.end())));
        add_value(app, "--log-file", "FILE", log_file_, "Also appends the log to this file");
    }

    /// The build runs it; people don't.
    void add_help_files() {
        const auto folder = std::make_shared<std::string>();
        const auto write = [&registry = registry_, folder] {
            const CommandLine fresh(registry);
            write_file(*folder + "/player.1", manual_page(fresh.app_));
            write_file(*folder + "/player.bash", bash_completion(fresh.app_));
            return Status::done;
        };
        add_subcommand("help-files", "Writes the man page and the completion", write)
            .group("")
            ->add_option("DIR", *folder)
            ->required();
    }

    CLI::App& add_subcommand(const std::string& name, const std::string& help, const Command& command) {
        CLI::App& subcommand = *app_.add_subcommand(name, help)->callback([this, command] { command_ = command; });
        add_log_options(subcommand);
        return subcommand;
    }

    template <class Options>
    void add(const std::string& name, const std::string& help, Status (*run)(const Options&, const Registry&)) {
        const auto options = std::make_shared<Options>();
        declare(add_subcommand(name, help, [options, run, &registry = registry_] { return run(*options, registry); }),
                *options);
    }

    template <class Options>
    void add(const std::string& name, const std::string& help, Status (*run)(const Options&)) {
        const auto options = std::make_shared<Options>();
        declare(add_subcommand(name, help, [options, run] { return run(*options); }), *options);
    }

    std::string explain(const CLI::ParseError& failure) {
        const std::vector<CLI::App*> chosen = app_.get_subcommands();
        CLI::App& app = chosen.empty() ? app_ : *chosen.front();
        const std::string see_help =
            fmt::format("\nSee `player {}--help`.", chosen.empty() ? "" : app.get_name() + " ");
        const std::vector<std::string> extras = app.remaining();
        if (extras.empty()) return failure.what() + see_help;

        std::vector<std::string> known;
        for (const CLI::App* command : app.get_subcommands([](CLI::App* other) { return !other->get_group().empty(); }))
            known.push_back(command->get_name());
        for (const CLI::Option* option : app.get_options()) {
            if (option->nonpositional() && extras.front().starts_with('-')) known.push_back(option->get_name());
        }
        const std::string typed = split(extras.front(), '=').front();
        return fmt::format("unexpected '{}'{}{}", typed, suggest(typed, {known.begin(), known.end()}), see_help);
    }

    const Registry& registry_;
    CLI::App app_{"Plays, measures and checks Heliodor scenes.", "player"};
    Command command_;
    std::string log_level_ = "info";
    std::string log_file_;
    std::shared_ptr<bool> markdown_ = std::make_shared<bool>();
};

}  // namespace

Command parse_command_line(int argc, const char* const* argv, const Registry& registry) {
    return CommandLine(registry).parse(argc, argv);
}

}  // namespace helio
