#pragma once

// Each command is a function of plain options. Values stay as they were typed, and are read as a scene's are.

#include "player/scene_argument.h"

namespace helio {

enum class Status { done = 0, failed_check = 1, bad_input = 2, machine = 3 };

struct RunOptions {
    std::string scene;
    SceneOptions scene_options;
    std::string frames;
    std::string record;
    bool watch = false;
    std::string trace;
};

struct RenderOptions {
    std::string scene;
    SceneOptions scene_options;
    std::string output;
    std::string time = "0";
    std::string duration;
    std::string fps = "30";
    std::string reference;
    std::string tolerance;
};

struct InitOptions {
    std::string file = "scene.yaml";
};

struct CheckOptions {
    std::vector<std::string> scenes;
    SceneOptions scene_options;
};

/// What to measure of a scene. The scene's `bench` says the rest.
struct MeasureOptions {
    SceneOptions scene;
    std::string warmup;
    std::string duration;
    std::string frames;
    bool window = false;

    /// The same options, for another process's command line.
    std::vector<std::string> arguments() const;
};

struct BenchOptions {
    std::vector<std::string> scenes;
    MeasureOptions measure;  ///< Its threads may be a list.
    std::string out = "results/local";
    std::string repeat = "1";
    std::vector<std::string> sweeps;
    std::string search;
    std::string within;
    std::string shard;
    std::string trace;
    std::string history;
    std::string commit;
    bool quiet = false;
};

/// What makes a comparison fail.
struct VerdictOptions {
    std::string threshold = "5%";
    std::string json;
    std::string fail_on = "slower";
    std::string gate = "time";
    bool allow_different_work = false;
};

struct AbSide {
    std::string program;
    std::vector<std::string> arguments;
};

struct AbOptions {
    std::vector<std::string> scenes;
    MeasureOptions measure;
    AbSide base;
    AbSide candidate;
    std::string max_time;
    std::string timeout = "2min";
    std::string shard;
    std::string trace;
    VerdictOptions verdict;
};

struct WorkerOptions {
    std::string scene;
    MeasureOptions measure;
    int protocol = 0;
    bool trace = false;
};

struct CompareOptions {
    std::string base;
    std::string candidate;
    VerdictOptions verdict;
};

struct HistoryOptions {
    std::string file;
    std::vector<std::string> add;
    std::string commit;
    std::string threshold = "5%";
    std::string json;
};

struct ReportOptions {
    std::vector<std::string> inputs;
    std::string output;
    std::string format;
    std::string base;
    std::string history;
    std::string threshold = "5%";
};

Status run_command(const RunOptions& options, const Registry& registry);
Status render_command(const RenderOptions& options, const Registry& registry);
Status init_command(const InitOptions& options, const Registry& registry);
Status list_command();
Status info_command(const Registry& registry);
Status check_command(const CheckOptions& options, const Registry& registry);
Status schema_command(bool markdown, const Registry& registry);
Status bench_command(const BenchOptions& options, const Registry& registry);
Status ab_command(const AbOptions& options);
Status worker_command(const WorkerOptions& options, const Registry& registry);
Status compare_command(const CompareOptions& options);
Status history_command(const HistoryOptions& options);
Status report_command(const ReportOptions& options);

}  // namespace helio
