#pragma once

// The content of summary.json. docs/results.md says what each field means.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/render/draw_counts.h"
#include "player/build_info.h"

namespace helio {

inline constexpr int kResultFormat = 1;

struct Distribution {
    double mean = 0;
    double median = 0;
    double p95 = 0;
    double p99 = 0;
    double max = 0;
};

struct MachineInfo {
    std::string cpu;
    int cores = 0;
    std::string renderer;
    std::string driver;

    bool operator==(const MachineInfo&) const = default;
};

struct Counters : DrawCounts {
    std::uint64_t entities = 0;
    std::uint64_t spawned = 0;
    std::uint64_t destroyed = 0;
};

/// A tick that every run of the same configuration passes through.
struct Checkpoint {
    std::int64_t tick = 0;
    std::uint64_t entities = 0;
    std::uint64_t created = 0;
    std::string state_hash;
};

/// A system, or a pass on the processor or on the device.
struct Part {
    std::string work;
    std::string name;
    double mean_ms = 0;  ///< In a frame.
};

struct Phase {
    std::string name;
    std::uint64_t frames = 0;
    Distribution frame_ms;
};

struct BudgetCheck {
    std::string name;
    double value = 0;
    double limit = 0;
    bool met = false;
};

struct Params {
    std::vector<std::pair<std::string, std::string>> values;  ///< Names, and values as JSON.
};

struct Summary {
    int format = kResultFormat;
    std::string id;
    std::string started;
    std::string scene;
    std::string clock;
    bool complete = false;
    std::string workload_hash;
    Params params;
    std::int64_t seed = 0;
    bool window = false;
    BuildInfo build;
    MachineInfo machine;
    int threads = 0;
    int threads_used = 0;
    bool oversubscribed = false;
    std::array<int, 2> size{};
    double warmup_s = 0;
    std::string length;

    std::uint64_t frames = 0;
    std::uint64_t ticks = 0;
    double fps = 0;
    double ups = 0;
    Distribution frame_ms;
    Distribution update_ms;
    Distribution prepare_ms;
    Distribution submit_ms;
    Distribution wait_ms;
    std::optional<Distribution> gpu_ms;
    std::vector<Part> parts;
    std::vector<Phase> phases;

    Counters counters;
    DrawCounts totals;
    std::uint64_t most_draw_calls = 0;
    std::string state_hash;
    Checkpoint checkpoint;
    double load_ms = 0;
    double peak_rss_mb = 0;
    std::vector<BudgetCheck> budget;

    bool keeps_budget() const {
        for (const BudgetCheck& check : budget) {
            if (!check.met) return false;
        }
        return true;
    }
};

}  // namespace helio
