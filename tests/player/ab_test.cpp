#include "tests/support/results.h"

namespace helio {
namespace {

class Ab : public Results {
protected:
    static std::string ab(const std::string& options) {
        return "player ab" + kSmall + "--frames 12 --json ab.json " + options;
    }

    /// A program that stands in for one side.
    void write_side(const std::string& script) {
        write("side", "#!/bin/bash\n" + script + "\n");
        succeed("chmod +x side");
    }
};

// The thresholds here are so wide, and the planted slowdown so large, that no machine's noise decides a test.

TEST_F(Ab, ABuildAgainstItselfDoesTheSameWorkWithTheSameCounters) {
    succeed(ab("--threshold 5000% --gate counters --trace trace.json"));
    const Json result = json("ab.json");
    EXPECT_EQ(result["verdict"], "same");
    EXPECT_EQ(result["same_work"], true);
    std::set<int> processes;
    for (const Json& event : json("trace.json")) processes.insert(event["pid"].get<int>());
    EXPECT_EQ(processes.size(), 2);
}

TEST_F(Ab, APlantedSlowdownIsFoundAndNamed) {
    const Outcome outcome =
        shell(ab("--warmup 0 --base slowed_player --new slowed_player --new-args '--set planted.steps=20_000_000'"));
    EXPECT_EQ(outcome.status, 1) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("The change is in planted (update)"));
    EXPECT_EQ(json("ab.json")["verdict"], "slower");
    EXPECT_EQ(json("ab.json")["same_work"], true);
}

TEST_F(Ab, DoingLessFailsUnlessItWasAskedFor) {
    const std::string wide = "--threshold 5000% ";
    write_side(R"(exec player "${@:1:$#-2}" --set camera.far=450 "${@: -2}")");
    const Outcome hidden = shell(ab(wide + "--size 320x180 --set count=3000 --new ./side"));
    EXPECT_EQ(hidden.status, 1);
    EXPECT_THAT(hidden.out, HasSubstr("the pictures differ"));
    EXPECT_EQ(json("ab.json")["same_work"], false);

    EXPECT_THAT(succeed(ab(wide + "--new-args '--set count=200'")),
                HasSubstr("Different work, as asked: the entities differ"));
    fail(1, ab(wide + "--new-args '--set count=200' --gate counters"));
}

TEST_F(Ab, ASideThatFailsIsNamedWithTheCause) {
    EXPECT_THAT(fail(2, ab("--new ./missing")), HasSubstr("cannot start ./missing"));
    EXPECT_THAT(fail(2, ab("--base echo")),
                HasSubstr("the base side (echo) does not answer as a Heliodor player does"));
    EXPECT_THAT(fail(2, ab("--new-args '--set cuont=1'")), HasSubstr("did you mean 'count'?"));
    write_side(R"(echo '{"protocol": 99}')");
    EXPECT_THAT(fail(2, ab("--new ./side")), HasSubstr("protocol 99"));

    const std::string hello = R"(echo '{"protocol": 1, "process": 1, "warmup": 60, "frames": 12}'; read; )";
    write_side(hello + "kill -SEGV $$");
    EXPECT_THAT(fail(3, ab("--new ./side")),
                HasSubstr("the new side (./side) was ended by a signal (Segmentation fault)"));
    write_side(hello + "exec sleep 600");
    EXPECT_THAT(fail(3, ab("--new ./side --timeout 4s")), HasSubstr("the new side (./side) hangs"));
    EXPECT_THAT(fail(3, ab("--new ./side --max-time 1s")), HasSubstr("hangs"));
}

}  // namespace
}  // namespace helio
