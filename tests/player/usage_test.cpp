#include "player/measure/json.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

using Usage = Sandbox;

TEST_F(Usage, MistakesExitWithTwoAndSayWhatToDo) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "name a command"},
        {"bnech stress", "did you mean 'bench'?"},
        {"bench stress --frame 3", "did you mean '--frames'?"},
        {"bench stres", "did you mean 'stress'?"},
        {"check missing.yaml", "cannot read missing.yaml"},
        {"bench stress --frames 0", "at least 1"},
        {"bench stress --frames 5 --duration 1", "excludes"},
        {"bench stress --threads 1,,2", "empty value"},
        {"bench stress --shard 3/2", "from 1 to 2"},
        {"render stress -o a.png --size 0x10", "from 1 to 32768"},
        {"render stress -o a.bmp", ".png"},
        {"render stress -o a.png --time soon", "time"},
        {"check stress --set count", "NAME=VALUE"},
        {"ab stress --threshold 0.05", "write the % sign"},
        {"compare nowhere nothing", "nowhere"},
    };
    for (const auto& [arguments, message] : cases)
        EXPECT_THAT(fail(2, "player " + arguments), HasSubstr(message)) << arguments;
}

TEST_F(Usage, CheckGoesThroughEverySceneAndNeedsNoDriver) {
    write("bad.yaml", "ambient: dark");
    const std::string no_driver = "__EGL_VENDOR_LIBRARY_FILENAMES=none ";
    const Outcome outcome = shell(no_driver + "player check bad.yaml shapes");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::StartsWith("bad.yaml:1:10: error: "));
    EXPECT_THAT(outcome.out, HasSubstr("shapes: ok"));
    EXPECT_THAT(fail(3, no_driver + "player render shapes -o a.png"), HasSubstr("no OpenGL 4.5 driver"));
}

TEST_F(Usage, TheSchemaHasTheFieldsAndTheirRanges) {
    const Json schema = Json::parse(succeed("player schema"));
    EXPECT_TRUE(schema["properties"].contains("entities"));
    EXPECT_THAT(schema["definitions"]["camera"]["properties"]["fov"].dump(), HasSubstr("\"maximum\":179"));
}

TEST_F(Usage, StandardOutputAndLinksAreWrittenThroughAndNeverReplaced) {
    const std::string report = "player report $SOURCE/tests/stored/format-1/results --format markdown -o ";
    succeed("echo before >log; { " + report + "/dev/stdout; echo after; } >>log; ln -s missing link; " + report +
            "link; test -L link");
    EXPECT_EQ(read("log"), "before\n" + read("missing") + "after\n");
}

TEST_F(Usage, ALocaleWithDecimalCommasChangesNothing) {
    write("scene.yaml",
          "entities: [{position: [1.5, 0, 0], script: 'function on_update(self) self.scale = tonumber(\"2.5\") "
          "log(0.5) end'}]");
    on_display(R"sh(
        localedef -i de_DE -f UTF-8 ./de_DE.UTF-8
        bench() { player bench scene.yaml --window --quiet --size 8x8 --warmup 0 --frames 1; }
        plain=$(bench)
        export LOCPATH=$PWD LC_ALL=de_DE.UTF-8
        test $(locale decimal_point) = ,
        german=$(bench 2>log)
        grep -qF 0.5 log
        test $(jq .state_hash $plain/summary.json) = $(jq .state_hash $german/summary.json)
        test $(tr -cd , <$plain/frames.csv) = $(tr -cd , <$german/frames.csv))sh");
}

TEST_F(Usage, TheLogCanGoToAFile) {
    succeed("player render shapes -o a.png --size 8x8 --log-level debug --log-file log");
    EXPECT_THAT(read("log"), testing::ContainsRegex("starting timeline(.|\n)*stopping timeline"));
}

TEST_F(Usage, RenderNeverOverwritesItsReference) {
    succeed("player render shapes -o a.png --size 8x8");
    EXPECT_THAT(fail(2, "player render stress -o ./a.png --reference a.png"), HasSubstr("would overwrite"));
}

}  // namespace
}  // namespace helio
