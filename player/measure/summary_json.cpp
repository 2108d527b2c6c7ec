#include "player/measure/summary_json.h"

namespace helio {

static void json_fields(Distribution& times, const auto& field) {
    field("mean", times.mean);
    field("median", times.median);
    field("p95", times.p95);
    field("p99", times.p99);
    field("max", times.max);
}

static void json_fields(BuildInfo& build, const auto& field) {
    field("version", build.version);
    field("commit", build.commit);
    field("type", build.type);
}

static void json_fields(MachineInfo& machine, const auto& field) {
    field("cpu", machine.cpu);
    field("cores", machine.cores);
    field("renderer", machine.renderer);
    field("driver", machine.driver);
}

static void json_fields(DrawCounts& counters, const auto& field) {
    field("visible", counters.visible);
    field("draw_calls", counters.draw_calls);
    field("draw_commands", counters.draw_commands);
    field("triangles", counters.triangles);
    field("uploaded_bytes", counters.uploaded_bytes);
}

static void json_fields(Counters& counters, const auto& field) {
    field("entities", counters.entities);
    field("spawned", counters.spawned);
    field("destroyed", counters.destroyed);
    json_fields(static_cast<DrawCounts&>(counters), field);
}

static void json_fields(Checkpoint& checkpoint, const auto& field) {
    field("tick", checkpoint.tick);
    field("entities", checkpoint.entities);
    field("created", checkpoint.created);
    field("state_hash", checkpoint.state_hash);
}

static void json_fields(Part& part, const auto& field) {
    field("work", part.work);
    field("name", part.name);
    field("mean_ms", part.mean_ms);
}

static void json_fields(Phase& phase, const auto& field) {
    field("name", phase.name);
    field("frames", phase.frames);
    field("frame_ms", phase.frame_ms);
}

static void json_fields(BudgetCheck& check, const auto& field) {
    field("name", check.name);
    field("value", check.value);
    field("limit", check.limit);
    field("met", check.met);
}

static void to_json(Json& json, const Params& params) {
    json = Json::object();
    for (const auto& [name, value] : params.values) json[name] = Json::parse(value);
}

static void from_json(const Json& json, Params& params) {
    for (const auto& item : json.items()) params.values.emplace_back(item.key(), item.value().dump());
}

static void summary_fields(Summary& summary, const auto& field) {
    field("format", summary.format);
    field("id", summary.id);
    field("started", summary.started);
    field("scene", summary.scene);
    field("clock", summary.clock);
    field("complete", summary.complete);
    field("workload_hash", summary.workload_hash);
    field("params", summary.params);
    field("seed", summary.seed);
    field("window", summary.window);
    field("build", summary.build);
    field("machine", summary.machine);
    field("threads", summary.threads);
    field("threads_used", summary.threads_used);
    field("oversubscribed", summary.oversubscribed);
    field("size", summary.size);
    field("warmup_s", summary.warmup_s);
    field("length", summary.length);
    field("frames", summary.frames);
    field("ticks", summary.ticks);
    field("fps", summary.fps);
    field("ups", summary.ups);
    field("frame_ms", summary.frame_ms);
    field("update_ms", summary.update_ms);
    field("prepare_ms", summary.prepare_ms);
    field("submit_ms", summary.submit_ms);
    field("wait_ms", summary.wait_ms);
    field("gpu_ms", summary.gpu_ms);
    field("parts", summary.parts);
    field("phases", summary.phases);
    field("counters", summary.counters);
    field("totals", summary.totals);
    field("most_draw_calls", summary.most_draw_calls);
    field("state_hash", summary.state_hash);
    field("checkpoint", summary.checkpoint);
    field("load_ms", summary.load_ms);
    field("peak_rss_mb", summary.peak_rss_mb);
    field("budget", summary.budget);
}

void to_json(Json& json, const Summary& summary) {
    summary_fields(const_cast<Summary&>(summary), JsonWriter{json});
}

void from_json(const Json& json, Summary& summary) {
    summary_fields(summary, JsonReader{json});
}

}  // namespace helio
