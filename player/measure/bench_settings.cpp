#include "player/measure/bench_settings.h"

namespace helio {

static Type describe(Tag<Budget>) {
    return record<Budget>(
        "budget", field("frame_mean", &Budget::frame_mean, "The longest mean frame time.").above(0),
        field("frame_p99", &Budget::frame_p99, "The longest 99th percentile of frame time.").above(0),
        field("min_ups", &Budget::min_ups, "The fewest ticks a second, over the whole run.").at_least(0),
        field("draw_calls", &Budget::draw_calls, "The most draw calls in any frame.").at_least(0),
        field("memory_mb", &Budget::memory_mb, "The most resident memory, in MiB.").above(0));
}

static Type describe(Tag<BenchSettings>) {
    return record<BenchSettings>(
        "bench", field("warmup", &BenchSettings::warmup, "Plays this long before measuring."),
        field("duration", &BenchSettings::duration, "Measures this long, under the real clock.").above(0),
        field("frames", &BenchSettings::frames, "Measures this many frames instead, under the fixed clock.")
            .at_least(1),
        field("budget", &BenchSettings::budget, "Limits that make `player bench` exit with 1."));
}

std::vector<BudgetCheck> Budget::check(const Summary& summary) const {
    std::vector<BudgetCheck> checks;
    const auto at_most = [&](const char* name, double value, double limit) {
        checks.push_back({name, value, limit, value <= limit});
    };
    if (frame_mean) at_most("frame_mean", summary.frame_ms.mean, frame_mean->seconds * 1000);
    if (frame_p99) at_most("frame_p99", summary.frame_ms.p99, frame_p99->seconds * 1000);
    if (min_ups) checks.push_back({"min_ups", summary.ups, *min_ups, summary.ups >= *min_ups});
    if (draw_calls) at_most("draw_calls", static_cast<double>(summary.most_draw_calls), *draw_calls);
    if (memory_mb) at_most("memory_mb", summary.peak_rss_mb, *memory_mb);
    return checks;
}

BenchSettings BenchSettings::with(const MeasureOptions& options) const {
    BenchSettings changed = *this;
    if (!options.warmup.empty()) changed.warmup = parse_argument<Duration>("--warmup", options.warmup);
    if (!options.frames.empty())
        changed.frames = parse_argument<std::int64_t>("--frames", options.frames, {.least = 1});
    if (!options.duration.empty()) {
        changed.duration =
            parse_argument<Duration>("--duration", options.duration, {.least = 0, .excludes_least = true});
        changed.frames.reset();
    }
    return changed;
}

Span BenchSettings::measured_span() const {
    return frames ? Span{.clock = Clock::fixed, .frames = frames} : Span{.clock = Clock::real, .time = duration};
}

std::vector<std::string> MeasureOptions::arguments() const {
    std::vector<std::string> all = scene.arguments();
    if (!warmup.empty()) all.push_back("--warmup=" + warmup);
    if (!duration.empty()) all.push_back("--duration=" + duration);
    if (!frames.empty()) all.push_back("--frames=" + frames);
    if (window) all.emplace_back("--window");
    return all;
}

void add_bench_settings(Registry& registry) {
    registry.add_unmeasured_setting<BenchSettings>("bench", "How `player bench` and `player ab` measure the scene.");
}

}  // namespace helio
