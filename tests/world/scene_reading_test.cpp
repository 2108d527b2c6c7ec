#include "tests/support/properties.h"

#include "engine/core/text.h"
#include "engine/render/material.h"
#include "engine/world/transform.h"
#include "tests/support/play.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

TEST(ShortForms, MeanTheSameAsTheLongOnesAlsoUnderAnOverride) {
    const auto workload = [](const std::string& text, const std::vector<std::string>& overrides = {}) {
        return load(text, overrides).workload.text();
    };
    EXPECT_EQ(
        workload("skybox: atmosphere\nfog: 0.1\nentities: [{spin: 9}]",
                 {"skybox.clouds=1", "fog.color=red", "entities.0.spin.speed=2"}),
        workload("skybox: {preset: atmosphere, clouds: 1}\nfog: {density: 0.1, color: red}\nentities: [{spin: 2}]"));
    EXPECT_EQ(
        workload("entities: [{sound: beep, model: rock, material: {texture: dots}}]"),
        workload("entities: [{sound: {synth: beep}, model: {plant: rock}, material: {texture: {pattern: dots}}}]"));
    const std::string flight = "timeline: [{at: 0, over: 1, fly: {path: [[0, 0, 0], [1, 0, 0]], look_at: ";
    EXPECT_EQ(workload(flight + "[0, 0, 9]}}]"), workload(flight + "[[0, 0, 9]]}}]"));
    EXPECT_THAT(errors_in("ambient: 1", {"ambient.red=1"}), HasSubstr("within the single value '1'"));
    EXPECT_THAT(errors_in("entities: [{light: {range: 5}}]"), HasSubstr("add 'type: point'"));
}

const std::string kClean = R"(materials:
  paint: {color: red, two_sided: true}
entities:
  - {mesh: cube, material: paint, count: 50000}
  - light: {type: directional}
)";

std::uint64_t meaning_of(const std::string& text) {
    return load(text).workload.value();
}

std::string utf16(const std::string& ascii, bool little_endian) {
    std::string bytes = little_endian ? "\xff\xfe" : "\xfe\xff";
    for (const char letter : ascii) bytes += little_endian ? std::string{letter, '\0'} : std::string{'\0', letter};
    return bytes;
}

TEST(SceneReading, EverySpellingMeansTheSame) {
    const std::vector<std::string> spellings{
        "\xef\xbb\xbf" + kClean,
        replace_all(kClean, "\n", "\r\n"),
        replace_all(kClean, "\n", "\r"),
        utf16(kClean, true),
        utf16(kClean, false),
        "---\n" + kClean,
        "name: other\nwindow: {vsync: no}\n" + kClean,
        replace_all(kClean, "50000", "50_000"),
        replace_all(kClean, "50000", "5e4"),
        replace_all(kClean, "red", "Red"),
        replace_all(kClean, "red", "'#F00'"),
        replace_all(kClean, "red", "[1, 0, 0]"),
        replace_all(kClean, "true", "TRUE"),
        replace_all(kClean, "directional", "Directional"),
        replace_all(kClean, "50000", "$n") + "params: {n: 50000}\n",
        "params: {base: &base {color: red, two_sided: false}}\n" + replace_all(kClean, "color: red", "<<: *base"),
        R"({"entities": [{"count": 50000, "mesh": "cube", "material": "paint"}, {"light": {"type": "directional"}}],
            "materials": {"paint": {"two_sided": true, "color": "red"}}})"};
    for (const std::string& spelling : spellings) EXPECT_EQ(meaning_of(spelling), meaning_of(kClean)) << spelling;
    EXPECT_NE(meaning_of(replace_all(kClean, "red", "blue")), meaning_of(kClean));
    EXPECT_NE(meaning_of(kClean + "seed: 2\n"), meaning_of(kClean));
}

TEST(SceneReading, EachMistakeIsNamedAtItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"entites: []", "scene.yaml:1:1: error: unknown scene key 'entites'; did you mean 'entities'?"},
        {"entities:\n  - {mesh: cube, spinn: 3}", ":2:18: error: unknown entity key 'spinn'; did you mean 'spin'?"},
        {"materials: {paint: {}}\nentities: [{material: pant}]",
         ":2:23: error: unknown material 'pant'; did you mean 'paint'?"},
        {"prefabs: {tree: {}}\nentities: [{prefab: tre}]", "did you mean 'tree'?"},
        {"entities: [{mesh: spere}]", "did you mean 'sphere'?"},
        {"seed: 1\nname: a\nseed: 2", "on line 1 and on line 3"},
        {"background: #ff0000", "quote"},
        {"entities:\n\t- mesh: cube", "tab"},
        {"seed:\u00a01\nname: a", "no-break space"},
        {"ambient: 1,5", "1.5"},
        {"entities: [{scale: 1,5}]", "1.5"},
        {"ambient: .nan", "at least 0"},
        {"entities: [{count: -1}]", "from 0 to 20000000"},
        {"camera: {near: 10, far: 5}", "below 'far'"},
        {"timeline: [{every: 0}]", "above 0"},
        {"prefabs: {a: {children: [b]}, b: {prefab: a}}", "a -> b -> a"},
        {"version: 2", "version 2"},
        {"params: {seed: 3}", "may not be named like"},
        {"seed: $sed", "unknown parameter 'sed'"},
        {"entities: [{name: a}, {name: a}]", "is taken"},
        {"render: {msaa: 3}", "2, 4, 8 or 16"},
        {"entities: [{mesh: {vertices: [[0, 0, 0]], indices: [0, 0, 1]}}]", "index 1 is beyond"},
        {"entities: [{count: 20000, children: [{count: 20000}]}]", "the limit is"},
        {"timeline: [{at: 1, set: {render.msaa: 1}}]", "cannot change while the scene plays"},
        {"timeline: [{at: 1, destroy: {tag: nothing}}]", "unknown tag 'nothing'"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(errors_in(text), HasSubstr(message)) << text;
}

TEST(SceneReading, AllErrorsComeInOneGoWithTheirLines) {
    EXPECT_EQ(errors_in("ambiant: 1\nbackground: rde\n"),
              "scene.yaml:1:1: error: unknown scene key 'ambiant'; did you mean 'ambient'?\n"
              "    1 | ambiant: 1\n      | ^\n"
              "scene.yaml:2:13: error: unknown colour 'rde'; did you mean 'red'?\n"
              "    2 | background: rde\n      |             ^");
}

TEST(SceneReading, NamesStayText) {
    Play play("entities: [{name: no}, {name: 007}, {name: 太陽}, {name: cars, count: 2}]");
    for (const char* name : {"no", "007", "太陽", "cars[0]", "cars[1]"}) EXPECT_TRUE(play.world().find(name)) << name;
    EXPECT_FALSE(play.world().find("7"));
}

TEST(SceneReading, OverridesReachParametersAndPaths) {
    Play play("params: {x: 1}\nentities: [{name: a, position: [$x, 0, 0]}]", {"x=4", "entities.a.scale=[1, 2, 3]"});
    EXPECT_THAT(play.get<Position>("a").value, IsNear(4, 0, 0));
    EXPECT_THAT(play.get<Scale>("a").value, IsNear(1, 2, 3));
    EXPECT_THAT(errors_in("params: {count: 1}", {"cout=3"}), HasSubstr("did you mean 'count'?"));
}

TEST(SceneReading, AddingAnEntityReshufflesNothing) {
    const std::string rocks = "  - {name: rocks, count: 3, position: {random: {min: [0, 0, 0], max: [9, 9, 9]}}}\n";
    Play alone("entities:\n" + rocks);
    Play joined("entities:\n  - {light: {intensity: {random: {min: 0, max: 1}}}}\n" + rocks);
    EXPECT_EQ(alone.get<Position>("rocks[2]").value, joined.get<Position>("rocks[2]").value);
    EXPECT_NE(alone.get<Position>("rocks[2]").value, alone.get<Position>("rocks[1]").value);
}

TEST(SceneReading, EachCopyDrawsItsOwnRandomMaterial) {
    Play play("entities: [{name: a, count: 3, material: {color: {random: {min: black, max: white}}}}]");
    const auto color = [&](const char* name) {
        return play.world().resources.get<Materials>()[play.get<MaterialRef>(name)].color.srgb;
    };
    EXPECT_NE(color("a[0]"), color("a[1]"));
    EXPECT_NE(color("a[1]"), color("a[2]"));
}

using Includes = Sandbox;

TEST_F(Includes, MapsMergeListsAppendAndTheIncluderWins) {
    write("parts/base.yml", "seed: 5\ncamera: {fov: 30, far: 50}\nentities: [{name: a}]");
    write("main.yaml", "include: parts/base.yml\ncamera: {fov: 40}\nentities: [{name: b}]");
    EXPECT_EQ(load_scene({path("main.yaml")}, standard_registry()).workload.value(),
              meaning_of("seed: 5\ncamera: {fov: 40, far: 50}\nentities: [{name: a}, {name: b}]"));
}

TEST_F(Includes, ACircleIsShown) {
    write("a.yaml", "include: b.yaml");
    write("b.yaml", "include: a.yaml");
    EXPECT_THAT(fail(2, "player check a.yaml"), HasSubstr("a.yaml -> b.yaml -> a.yaml"));
}

RC_GTEST_PROP(SceneReading, DamageGivesASceneOrAnErrorAndNothingElse,
              (const std::vector<std::pair<std::uint16_t, std::uint8_t>>& edits)) {
    const std::vector<std::string> pieces{"",   "[",   "]",  "{", "}", ":",  ",", "\n",   "  ", "- ",
                                          "$n", "&a ", "*a", "'", "#", "-1", "~", "\xff", "<<"};
    std::string text = replace_all(kClean, "50000", "5") +
                       "params: {n: 2}\ntimeline: [{every: 1, set: {ambient: $n}, spawn: {spin: 4}}]\n";
    for (const auto& [place, piece] : std::span(edits).first(std::min<std::size_t>(edits.size(), 3))) {
        text.replace(place % text.size(), piece % 3, pieces[piece % pieces.size()]);
    }
    const std::string errors = errors_in(text);
    RC_ASSERT((errors.empty() ? Play(text).run(61).world().tick == 61 : errors.starts_with("scene.yaml:")));
}

RC_GTEST_PROP(SceneReading, ANumberIsReadAsItWasWritten, (std::int32_t digits, std::uint8_t halvings)) {
    const float x = std::ldexp(static_cast<float>(digits), -(halvings % 60));
    RC_ASSERT(Play(fmt::format("entities: [{{name: a, position: [{}, 0, 0]}}]", x)).get<Position>("a").value.x == x);
}

}  // namespace
}  // namespace helio
