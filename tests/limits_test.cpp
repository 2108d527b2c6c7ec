#include <fmt/core.h>

#include "tests/support/sandbox.h"

namespace helio {
namespace {

/// Everything here runs in far less memory than it would need without its limit.
class MemoryCap : public Sandbox {
protected:
    std::string refusal(const std::string& scene) const {
        write("scene.yaml", scene);
        return fail(2, "ulimit -v 2000000; player check scene.yaml");
    }
};

/// Ten lines, each made from its own number and the one before.
std::string tenfold(const char* line) {
    std::string text;
    for (int i = 1; i <= 10; ++i) text += fmt::format(fmt::runtime(line), i, i - 1);
    return text;
}

TEST_F(MemoryCap, EachLimitIsRefusedByName) {
    succeed(R"(truncate -s 3G huge.png; truncate -s 65M huge.yaml; mkfifo pipe.png
        for i in $(seq 401); do echo "include: $((i + 1)).yaml" >$i.yaml; done
        for name in a b c; do { echo {}; head -c 30M /dev/zero | tr '\0' '#'; } >$name.yaml; done
        printf 'P5 16386 16386 255 ' >wide.pgm)");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"include: huge.yaml", "limit of 64 MB"},
        {"include: [a.yaml, b.yaml, c.yaml]", "with its includes the scene is larger than the limit of 64 MB"},
        {"skybox: huge.png", "limit of 2000 MB"},
        {"include: /dev/zero", "not an ordinary file"},
        {"skybox: pipe.png", "not an ordinary file"},
        {"include: 1.yaml", "includes nest more than 400 deep"},
        {"entities: " + std::string(401, '[') + std::string(401, ']'), "nest more than 400 deep"},
        {"params:\n  a0: &a0 1\n" + tenfold("  a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n"),
         "aliases repeat more than 5000000 values"},
        {"params:\n  a0: 1\n" + tenfold("  a{0}: [$a{1}, $a{1}, $a{1}, $a{1}, $a{1}, $a{1}, $a{1}, $a{1}]\n"),
         "parameters repeat more than 5000000 values"},
        {"prefabs:\n  a0: {}\n" + tenfold("  a{0}: {{children: [a{1}, a{1}, a{1}, a{1}, a{1}, a{1}]}}\n"),
         "expand to more than 1000000 entries"},
        {"prefabs: {a: {count: 9000}, b: {count: 9000, children: a}}\nentities: [b]", "the limit is 20000000"},
        {"timeline: [{at: 9, spawn: {count: 9000, children: {count: 9000}}}]", "the limit is 20000000"},
        {"materials: {a: {count: 1e6}, b: {count: 1e6}}", "limit of 2000000 materials"},
        {"materials: {a: {count: 999, texture: {pattern: {pixels: 4096, cells: {random: {min: 1, max: 999}}}}}}",
         "hills pass the limit of 2000 MB"},

        {"params:\n  a0: &a0 " + std::string(8000, 'x') + "\n" +
             tenfold("  a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n"),
         "aliases repeat more than 5000000 values"},
        {"materials: {a: {texture: wide.pgm}}", "the limit is 16385 along a side"},
        {"entities: [{terrain: wide.pgm}]", "the limit is 16385 along a side"},
        {"window: {size: [40000, 10]}", "from 1 to 32768"},
    };
    for (const auto& [scene, message] : cases) EXPECT_THAT(refusal(scene), HasSubstr(message)) << scene;
}

TEST_F(MemoryCap, ASpawnFromCodeIsRefusedBeforeItsFirstEntity) {
    write("scene.yaml", R"(
prefabs: {a: {children: {count: 1.9e7, children: {count: 9}}}}
entities: [{script: "function on_start() spawn('a') end"}])");
    EXPECT_THAT(fail(2, "ulimit -v 2000000; player render scene.yaml -o a.wav --time 1"),
                HasSubstr("limit of 20000000 entities"));
}

TEST_F(MemoryCap, AScriptCannotPileUpTextInEvents) {
    write("scene.yaml",
          "entities: [{script: \"local s = ('x'):rep(1e7) function on_start() while true do send('a', s) end end\"}]");
    EXPECT_THAT(fail(2, "ulimit -v 2000000; player render scene.yaml -o a.wav --time 1"),
                HasSubstr("more than 256 MB"));
}

TEST_F(MemoryCap, TheDriverRunningOutIsAnErrorThatSaysSo) {
    EXPECT_THAT(fail(3, "ulimit -v 4000000; player render shapes -o a.png --size 16000x16000"),
                testing::ContainsRegex("the graphics driver could not make a texture of 16000x16000: out of memory"));
    EXPECT_THAT(fail(3, "player render shapes -o a.png --size 32768x8"), HasSubstr("this driver's limit is"));
}

}  // namespace
}  // namespace helio
