#include "player/measure/tally.h"

#include <algorithm>

#include "player/measure/statistics.h"

namespace helio {

void Tally::add(const FrameRecord& frame) {
    elapsed_ms_ += frame.frame_ms;
    frame_ms_.push_back(frame.frame_ms);
    update_ms_.insert(update_ms_.end(), frame.tick_ms.begin(), frame.tick_ms.end());
    if (frame.prepared) prepare_ms_.push_back(frame.time_in(Work::prepare).value_or(0));
    submit_ms_.push_back(frame.time_in(Work::submit).value_or(0));
    wait_ms_.push_back(frame.time_in(Work::wait).value_or(0));
    if (const std::optional<double> gpu = frame.time_in(Work::gpu)) gpu_ms_.push_back(*gpu);

    for (const Zone& zone : frame.zones) {
        auto part = std::find_if(parts_.begin(), parts_.end(),
                                 [&](const PartTotal& p) { return p.work == zone.work && p.name == zone.name; });
        if (part == parts_.end()) part = parts_.insert(part, {zone.work, std::string(zone.name)});
        part->total_ms += zone.elapsed_ms;
    }
    if (!frame.phase.empty()) {
        auto phase =
            std::find_if(phases_.begin(), phases_.end(), [&](const auto& named) { return named.first == frame.phase; });
        if (phase == phases_.end()) phase = phases_.insert(phase, {frame.phase, {}});
        phase->second.push_back(frame.frame_ms);
    }
    add_counts(frame);
}

void Tally::add_counts(const FrameRecord& frame) {
    const DrawCounts& drawn = frame.drawn;
    counters_ = {drawn, frame.entities, counters_.spawned + frame.spawned, counters_.destroyed + frame.destroyed};
    totals_ += drawn;
    most_draw_calls_ = std::max(most_draw_calls_, drawn.draw_calls);
}

void Tally::write_into(Summary& summary) const {
    if (frame_ms_.empty()) return;
    summary.frames = frame_ms_.size();
    summary.ticks = update_ms_.size();
    summary.fps = static_cast<double>(summary.frames) * 1000 / elapsed_ms_;
    summary.ups = static_cast<double>(summary.ticks) * 1000 / elapsed_ms_;
    summary.frame_ms = distribution_of(frame_ms_);
    summary.update_ms = distribution_of(update_ms_);
    summary.prepare_ms = distribution_of(prepare_ms_);
    summary.submit_ms = distribution_of(submit_ms_);
    summary.wait_ms = distribution_of(wait_ms_);
    if (!gpu_ms_.empty()) summary.gpu_ms = distribution_of(gpu_ms_);

    std::vector<PartTotal> by_work = parts_;
    std::stable_sort(by_work.begin(), by_work.end(),
                     [](const PartTotal& a, const PartTotal& b) { return a.work < b.work; });
    for (const PartTotal& part : by_work) {
        summary.parts.push_back(
            {std::string(work_name(part.work)), part.name, part.total_ms / static_cast<double>(summary.frames)});
    }
    for (const auto& [name, times] : phases_) summary.phases.push_back({name, times.size(), distribution_of(times)});
    summary.counters = counters_;
    summary.totals = totals_;
    summary.most_draw_calls = most_draw_calls_;
}

}  // namespace helio
