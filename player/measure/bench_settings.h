#pragma once

#include "engine/app/engine.h"
#include "player/commands/commands.h"
#include "player/measure/summary.h"

namespace helio {

struct Budget {
    std::optional<Duration> frame_mean;
    std::optional<Duration> frame_p99;
    std::optional<float> min_ups;
    std::optional<int> draw_calls;
    std::optional<float> memory_mb;

    bool empty() const { return !frame_mean && !frame_p99 && !min_ups && !draw_calls && !memory_mb; }
    std::vector<BudgetCheck> check(const Summary& summary) const;
};

/// The resource for a scene's `bench`.
struct BenchSettings {
    Duration warmup{1};
    Duration duration{10};
    std::optional<std::int64_t> frames;
    Budget budget;

    /// With what the command line says instead.
    BenchSettings with(const MeasureOptions& options) const;

    Span measured_span() const;
};

void add_bench_settings(Registry& registry);

}  // namespace helio
