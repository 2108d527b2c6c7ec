#include "tests/support/sandbox.h"

namespace helio {
namespace {

using Starting = Sandbox;

TEST_F(Starting, InitWritesASceneThatPlaysAndNeverOverwrites) {
    succeed(
        "player init my/first.yaml; player render my/first.yaml --size 32x32 -o out.png; player schema | cmp - "
        "my/heliodor.schema.json");
    EXPECT_THAT(fail(2, "player init my/first.yaml"), HasSubstr("exists already"));
}

TEST_F(Starting, ListAndInfoSayWhatIsThere) {
    EXPECT_THAT(succeed("player list"), HasSubstr("\npong              Pong.\n"));
    EXPECT_THAT(succeed("player info"), testing::ContainsRegex("Driver +4\\.[56]"));
}

}  // namespace
}  // namespace helio
