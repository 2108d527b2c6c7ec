#include <numeric>

#include <set>
#include "player/measure/search.h"

#include "engine/core/clock.h"
#include "player/measure/stored_runs.h"
#include "tests/support/damage.h"
#include "tests/support/results.h"

namespace helio {
namespace {

using Bench = Results;

TEST_F(Bench, TheThreeFilesAgreeAndLeaveOutTheWarmUp) {
    const std::string folder = bench(kSmall + "--frames 12").at(0);
    EXPECT_THAT(folder, testing::StartsWith("results/local/cubes/"));
    const Json run = summary(folder);
    EXPECT_EQ(run["complete"], true);
    EXPECT_EQ(run["clock"], "fixed");
    EXPECT_EQ(run["ticks"], 12);
    EXPECT_EQ(run["checkpoint"]["tick"], 72);
    EXPECT_EQ(run["params"]["count"], 300);
    EXPECT_EQ(run["counters"]["entities"], 302);
    EXPECT_EQ(run["counters"]["spawned"], 20);
    EXPECT_EQ(run["counters"]["destroyed"], 20);
    EXPECT_EQ(run["counters"]["triangles"], 3600);

    const auto columns =
        read_columns(path(folder) / kFramesFile, {"frame_ms", "update_ms", "prepare_ms", "submit_ms", "wait_ms"});
    ASSERT_EQ(columns[0].size(), 12);
    EXPECT_NEAR(12'000 / std::accumulate(columns[0].begin(), columns[0].end(), 0.0) / run["fps"].get<double>(), 1,
                0.01);
    for (std::size_t i = 0; i < 12; ++i)
        EXPECT_LE(columns[1][i] + columns[2][i] + columns[3][i] + columns[4][i], columns[0][i] + 0.001);
    EXPECT_THAT(read(folder + "/seconds.csv"), testing::StartsWith("second,fps,ups,entities,rss_mb\n1,"));
}

TEST_F(Bench, EveryCombinationGetsAFolderAndShardsShareThemOut) {
    const std::string suite = kSmall + "--frames 7 --threads 1,2,4000 --sweep count=10,2000 ";
    const std::vector<std::string> folders = bench(suite + "--repeat 2");
    ASSERT_EQ(std::set(folders.begin(), folders.end()).size(), 12);
    EXPECT_EQ(summary(folders[0])["state_hash"], summary(folders[2])["state_hash"]);
    EXPECT_NE(summary(folders[0])["state_hash"], summary(folders[3])["state_hash"]);
    EXPECT_EQ(summary(folders[2])["oversubscribed"], true);

    for (const char* shard : {"1/4", "2/4", "3/4", "4/4"}) bench(suite + "--out shards/" + shard + " --shard " + shard);
    succeed("player compare results shards --json all.json");
    EXPECT_EQ(json("all.json")["comparisons"].size(), 6);
}

TEST_F(Bench, AMissedBudgetExitsWithOne) {
    bench(kSmall + "--frames 2 --set 'bench.budget={draw_calls: 1, frame_p99: 10min, min_ups: 0, memory_mb: 99999}'");
    for (const char* limit :
         {"draw_calls=0", "frame_p99=0.0001ms", "frame_mean=0.0001ms", "min_ups=1e9", "memory_mb=1"}) {
        const Outcome outcome = shell("player bench" + kSmall + "--frames 2 --warmup 0 --set bench.budget." + limit);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.out, HasSubstr(split(limit, '=')[0] + " MISSED"));
    }
}

TEST_F(Bench, SearchFindsTheLargestValueThatKeepsTheBudget) {
    // At 10,000 triangles a batch is cut in two, which 834 cubes just reach.
    const std::string out =
        succeed("player bench" + kSmall + "--frames 1 --warmup 0 --search count --set bench.budget.draw_calls=1");
    EXPECT_THAT(out, testing::ContainsRegex("the largest count that keeps the budget is 8[0-3]."));
    for (const std::int64_t limit : {0, 1, 7, 99'999}) {
        const std::int64_t found = find_largest(500, [&](std::int64_t value) { return value <= limit; }).value_or(0);
        EXPECT_LE(found, limit);
        EXPECT_GE(found, limit - limit / 20);
    }
}

TEST_F(Bench, AStoppedRunHasWholeRowsAndIsNeverComplete) {
    for (const auto& [signal, status] : {std::pair{"INT", 130}, {"TERM", 143}, {"KILL", 137}}) {
        fail(status, fmt::format(R"(rm -rf out; player bench {} --warmup 0 --duration 5min --out out &
            until [[ $(cat out/*/*/frames.csv | wc -l) -gt 5 ]]; do sleep 0.05; done 2>/dev/null; kill -{} $!; wait $!)",
                                 kSmall, signal));
        const StoredRun run = find_runs({path("out")}).at(0);
        EXPECT_FALSE(run.summary.complete);
        EXPECT_GE(read_columns(run.folder / kFramesFile, {"uploaded_bytes"})[0].size(), 5);
        EXPECT_THAT(fail(2, "player compare out out"), HasSubstr("is incomplete"));
    }
}

TEST_F(Bench, KilledAtAnyMomentItLeavesOnlyWholeRowsAndTrueClaims) {
    const std::string command =
        "player bench" + kSmall + "--quiet --warmup 0 --frames 1000 --out out --history history.jsonl";
    succeed(command);
    const double start = now_ms();
    succeed(command);
    const double seconds = (now_ms() - start) / 1000;
    for (int trial = 0, kills = 0; kills < trials(8); ++trial) {
        const double moment = (0.1 + random_for_trial(trial).unit()) * seconds;
        kills += shell(fmt::format("timeout --signal KILL {:.4f} {}", moment, command)).status == 137 ? 1 : 0;
    }

    std::set<std::string> complete;
    const std::vector<StoredRun> runs = find_runs({path("out")});
    for (const StoredRun& run : runs) {
        for (const char* name : {kFramesFile, kSecondsFile}) {
            const std::vector<std::string> rows =
                split(succeed("cat " + (run.folder / name).string() + " || true"), '\n');
            EXPECT_EQ(rows.back(), "");
            for (const std::string& row : std::span(rows).first(rows.size() - 1))
                EXPECT_EQ(split(row, ',').size(), split(rows.front(), ',').size());
        }
        if (!run.summary.complete) continue;
        complete.insert(run.summary.id);
        EXPECT_EQ(read_columns(run.folder / kFramesFile, {"frame"})[0].size(), 1000);
        EXPECT_EQ(load_image(run.folder / kPictureFile).size.width, 64);
    }
    const std::vector<std::string> lines = split(read("history.jsonl"), '\n');
    EXPECT_EQ(lines.back(), "");
    for (const std::string& line : std::span(lines).first(lines.size() - 1))
        EXPECT_THAT(complete, testing::Contains(Json::parse(line)["run"]["id"].get<std::string>()));
    fmt::print("{} runs started, {} complete, {} in the history\n", runs.size(), complete.size(), lines.size() - 1);
}

TEST_F(Bench, ShadersAreCompiledBeforeMeasuringOrElseItSaysSo) {
    write("late.yaml", R"(
entities: [{light: {direction: [-1, -1, 0]}}, {name: a, mesh: cube}]
timeline:
  - at: 0.05
    spawn: [{mesh: quad}, {mesh: cone, scale: [-1, 1, 1]}, {mesh: sphere, material: {two_sided: true, opacity: 0.5}}]
    set: {entities.a.material.shading: unlit})");
    const std::string options = " --quiet --size 32x32 --warmup 0 --frames 6";
    EXPECT_EQ(shell("player bench late.yaml shapes room pong" + options).err, "");
    write("script.yaml",
          "entities: [{mesh: cube, material: {}, script: \"function on_update(self) self.material.shading = 'unlit' "
          "end\"}]");
    EXPECT_THAT(shell("player bench script.yaml" + options).err, HasSubstr("was compiled while script was measured"));
}

TEST_F(Bench, AFolderOrDiskThatCannotBeWrittenIsNamed) {
    write("file", "");
    EXPECT_THAT(fail(3, "player bench" + kSmall + "--duration 60min --out file/out"), HasSubstr("file/out"));
    EXPECT_THAT(fail(3, "player bench" + kSmall + "--duration 60min --history file/history"), HasSubstr("file"));
    EXPECT_THAT(
        fail(3, "ulimit -f 8; MESA_SHADER_CACHE_DISABLE=true player bench" + kSmall + "--frames 5000 --out out"),
        HasSubstr("frames.csv"));
    const StoredRun run = find_runs({path("out")}).at(0);
    EXPECT_FALSE(run.summary.complete);
    EXPECT_THAT(read(run.folder / kFramesFile), testing::EndsWith(",\n"));
}

TEST_F(Bench, PhasesAreTimedApartAndNamesStayText) {
    write("scene.yaml", R"(
name: '../=a, "b"'
timeline: [{at: 0, phase: calm}, {at: 50ms, phase: '=SUM(1,"2")'}])");
    const std::string folder = bench("scene.yaml --size 8x8 --warmup 0 --frames 5 --out out --trace trace.json").at(0);
    EXPECT_THAT(folder, testing::StartsWith("out/_..__a___b_/"));
    EXPECT_THAT(read(folder + "/frames.csv"), testing::EndsWith(",\"'=SUM(1,\"\"2\"\")\"\n"));
    EXPECT_EQ(summary(folder)["phases"][0]["frames"], 2);
    EXPECT_EQ(summary(folder)["phases"][1]["frames"], 3);

    std::multiset<std::string> spans;
    for (const Json& event : json("trace.json")) {
        if (event["ph"] == "X" && event["dur"] >= 0)
            spans.insert(event["cat"].get<std::string>() + " " + event["name"].get<std::string>());
    }
    EXPECT_EQ(spans.count("frame calm"), 2);
    EXPECT_EQ(spans.count("update spin"), 5);
    EXPECT_EQ(spans.count("gpu opaque"), 5);
}

}  // namespace
}  // namespace helio
