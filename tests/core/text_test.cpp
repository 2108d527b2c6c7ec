#include "engine/core/text.h"

#include <gmock/gmock.h>

#include "engine/core/error.h"

namespace helio {
namespace {

using testing::ElementsAre;

TEST(Text, SplitsWordsAsAShellDoes) {
    EXPECT_THAT(split_words(R"(--set 'a=[1, 2]'  --set b="x \"y\"" c\ d '' $HOME)"),
                ElementsAre("--set", "a=[1, 2]", "--set", "b=x \"y\"", "c d", "", "$HOME"));
    EXPECT_THROW(split_words("--set 'a"), InputError);
}

TEST(Text, SuggestsTheNearestNameOrElseTheChoices) {
    EXPECT_EQ(suggest("colour", {"count", "color"}), "; did you mean 'color'?");
    EXPECT_EQ(suggest("zzzzzz", {"count", "color"}), "; the choices are count, color");
}

TEST(Text, PrintableTextCannotSteerATerminal) {
    EXPECT_EQ(printable("a\x1b[31m\tb\xff"), "a[31m b\uFFFD");
}

}  // namespace
}  // namespace helio
