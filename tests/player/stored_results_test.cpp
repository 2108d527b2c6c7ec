#include "tests/support/results.h"

namespace helio {
namespace {

class Stored : public Results {
protected:
    /// Copies of one real run, with these mean frame times.
    void store(const std::string& folder, const std::vector<double>& times, Json changes = Json::object()) {
        for (std::size_t i = 0; i < times.size(); ++i) {
            changes["frame_ms"]["mean"] = times[i];
            store_copy(sample_, fmt::format("{}/{}", folder, i), changes);
        }
    }

    std::string verdict(int status, const std::string& options = "") {
        fail(status, "player compare base new --json verdict.json " + options);
        return json("verdict.json")["verdict"];
    }

    const std::string sample_ = bench(kSmall + "--frames 6 --warmup 0 --out sample").at(0);
};

TEST_F(Stored, CompareGivesEachVerdict) {
    store("base", {10, 10.1, 9.9});
    store("new", {11, 11.1, 10.9});
    EXPECT_EQ(verdict(1), "slower");
    EXPECT_EQ(verdict(0, "--threshold 20%"), "same");
    EXPECT_EQ(verdict(0, "--gate counters-only"), "slower");
    store("new", {9, 9.1, 8.9});
    EXPECT_EQ(verdict(0), "faster");
    store("new", {9, 11, 13});
    EXPECT_EQ(verdict(0), "inconclusive");
    EXPECT_EQ(verdict(1, "--fail-on inconclusive"), "inconclusive");
}

TEST_F(Stored, OneRunASideIsInconclusiveButCountersStillGate) {
    store("base", {10});
    store("new", {20}, {{"totals", {{"triangles", 1}}}});
    EXPECT_EQ(verdict(0), "inconclusive");
    verdict(1, "--gate counters");
    store("new", {20}, {{"checkpoint", {{"entities", 1}}}});
    verdict(1);
    EXPECT_EQ(json("verdict.json")["same_work"], false);
    verdict(0, "--allow-different-work");
    store("new", {20}, {{"machine", {{"cpu", "other"}}}});
    verdict(0, "--gate counters-only");
}

TEST_F(Stored, CompareRefusesByName) {
    store("base", {10});
    const std::vector<std::pair<Json, std::string>> cases{
        {{{"workload_hash", "0"}}, "another workload"},
        {{{"size", {1, 1}}}, "another size (1x1, not 64x36)"},
        {{{"machine", {{"cpu", "Z80"}}}}, "another machine (Z80"},
        {{{"machine", {{"driver", "9.9"}}}}, "another driver"},
        {{{"clock", "real"}}, "another clock"},
        {{{"complete", false}}, "new/0 is incomplete"},
        {{{"format", 2}}, "has format 2"},
        {{{"fps", "many"}}, "new/0/summary.json is damaged"},
    };
    for (const auto& [changes, message] : cases) {
        store("new", {10}, changes);
        EXPECT_THAT(fail(2, "player compare base new"), HasSubstr(message));
    }
}

TEST_F(Stored, HistoryTakesWritersAtOnceAndNamesTheCommitOfAStep) {
    for (int commit = 0; commit < 16; ++commit) {
        store(fmt::format("c{}", commit), {(commit < 9 ? 10 : 12) + commit * 7 % 5 * 0.05});
        succeed(fmt::format("player history log --add c{0} --commit c{0}", commit));
        if (commit == 4) succeed("printf '{\"format\":1,\"com' >>log");
    }
    EXPECT_THAT(succeed("player history log --json steps.json"), HasSubstr("Slower at c9 (after c8)"));
    EXPECT_EQ(json("steps.json")["steps"].size(), 1);

    succeed("for i in $(seq 20); do player history shared --add c0 --commit $i >/dev/null & done; wait");
    const Outcome outcome = shell("player history shared");
    EXPECT_THAT(outcome.out, HasSubstr("20 commits"));
    EXPECT_EQ(outcome.err, "");

    write("notes", "mine\n");
    fail(2, "player history notes --add c0");
    EXPECT_EQ(read("notes"), "mine\n");
}

TEST_F(Stored, NamesStayTextInEveryReport) {
    const Json named{{"scene", "<script>alert(1)</script> | *x* [a](b) @you \"&"}};
    store("base", {10, 10.1}, named);
    store("new", {20, 20.1}, named);
    succeed(
        "player history log --add new --commit '<b>'; for end in html md xml json; do player report new --base base "
        "--history log -o report.$end; done");
    for (const char* file : {"report.html", "report.md", "report.xml"}) {
        EXPECT_THAT(read(file), HasSubstr("&#60;script&#62;"));
        EXPECT_THAT(read(file), Not(testing::ContainsRegex("<script|<b>")));
    }
    EXPECT_THAT(read("report.md"), HasSubstr(R"(\| \*x\* \[a\](b) @&#8288;you)"));
    EXPECT_THAT(read("report.xml"), HasSubstr(R"(<failure message="slower"/>)"));
    EXPECT_THAT(read("report.html"), HasSubstr("data:image/jpeg;base64,/9j/"));
    EXPECT_THAT(json("report.json")[0]["name"].get<std::string>(), testing::StartsWith("<script>"));
    EXPECT_NEAR(json("report.json")[0]["value"], 20.05, 1e-9);
}

TEST_F(Stored, GoogleBenchmarkGetsARowForEachRun) {
    store("new", {10, 12});
    succeed("player report new new -o report.json --format google-benchmark");
    const Json rows = json("report.json")["benchmarks"];
    ASSERT_EQ(rows.size(), 2);
    EXPECT_EQ(rows[1]["real_time"], 12);
    EXPECT_EQ(rows[1]["repetition_index"], 1);
    EXPECT_EQ(rows[1]["iterations"], 6);
}

TEST_F(Stored, ALongRunGivesASmallPageThatKeepsItsOneHitch) {
    store("new", {10});
    std::string rows = "time_s,frame_ms\n";
    for (int frame = 0; frame < 100'000; ++frame)
        rows += fmt::format("{},{}\n", frame / 100.0, frame == 54'321 ? 777 : 10 + frame * 7 % 5);
    write("new/0/frames.csv", rows);
    succeed("player report new -o report.html");
    EXPECT_LT(read("report.html").size(), 200'000);
    EXPECT_THAT(read("report.html"), HasSubstr(">800</text>"));
}

using StoredByEarlierBuilds = Results;

// tests/stored holds what a build of each format version wrote. Its files are never changed.
TEST_F(StoredByEarlierBuilds, AReplayPlaysAsItWasRecorded) {
    succeed("cp -r $SOURCE/tests/stored/format-1 old");
    EXPECT_EQ(fail(0, "player render old/walk.yaml --replay old/walk.jsonl --time 3s -o out.wav"),
              read("old/walk.log"));
}

TEST_F(StoredByEarlierBuilds, OpenWholeAndCompareWithNewOnes) {
    succeed("cp -r $SOURCE/tests/stored/format-1 old");
    succeed("player report old/results old/verdict.json --history old/history.jsonl -o all.md");
    EXPECT_THAT(read("all.md"), HasSubstr("History of"));
    succeed("player report old/results -o all.html");
    const std::string folder = bench("old/scene.yaml --frames 3 --warmup 0 --size 32x18 --threads 1 --out new").at(0);
    EXPECT_EQ(summary(folder)["workload_hash"], summary("old/results")["workload_hash"]);
    EXPECT_EQ(summary(folder)["counters"]["entities"], summary("old/results")["counters"]["entities"]);
}

}  // namespace
}  // namespace helio
