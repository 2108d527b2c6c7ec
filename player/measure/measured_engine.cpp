#include "player/measure/measured_engine.h"

#include <fmt/chrono.h>

#include <random>

#include "player/measure/machine.h"

namespace helio {

MeasuredEngine::MeasuredEngine(const std::string& scene_argument, const MeasureOptions& options,
                               const Registry& registry) {
    const double start = now_ms();
    Scene scene = load_scene_argument(scene_argument, options.scene, registry);
    settings_ = scene.resources.get<BenchSettings>().with(options);

    std::random_device entropy;
    summary_.id = Hash().add(entropy()).add(entropy()).text();
    summary_.started = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
    summary_.scene = scene.name;
    summary_.clock = settings_.frames ? "fixed" : "real";
    summary_.workload_hash = scene.workload.text();
    summary_.params = {scene.params};
    summary_.seed = scene.seed;
    summary_.window = options.window;
    summary_.build = this_build();
    summary_.threads = options.scene.threads_asked();
    summary_.threads_used = options.scene.threads_used();
    summary_.oversubscribed = summary_.threads > summary_.threads_used;
    summary_.warmup_s = settings_.warmup.seconds;
    summary_.length =
        settings_.frames ? fmt::format("{} frames", *settings_.frames) : fmt::format("{}s", settings_.duration.seconds);

    engine_.emplace(
        std::move(scene), registry,
        EngineOptions{options.window ? Display::measured_window : Display::off_screen, summary_.threads_used});
    summary_.load_ms = now_ms() - start;
    summary_.size = {engine_->size().width, engine_->size().height};
    summary_.machine = {cpu_name(), Jobs::cores(), engine_->device_info().renderer, engine_->device_info().driver};
}

Image MeasuredEngine::take_checkpoint() {
    const World& world = engine_->world();
    summary_.checkpoint = {world.tick, world.entities.size(), world.entities.total_created(),
                           engine_->simulation().state_hash().text()};
    return engine_->picture();
}

void MeasuredEngine::stop() {
    summary_.peak_rss_mb = peak_resident_mb();
    tally_.write_into(summary_);
    summary_.state_hash = engine_->simulation().state_hash().text();
    summary_.budget = settings_.budget.check(summary_);
}

}  // namespace helio
