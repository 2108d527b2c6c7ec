#include <fmt/core.h>

#include "engine/core/text.h"
#include "engine/render/light.h"
#include "engine/world/transform.h"
#include "tests/support/corpus.h"
#include "tests/support/play.h"

namespace helio {
namespace {

class Scripting : public Sandbox {
protected:
    /// The script starts on line 5 of its scene.
    void write_scene(const std::string& lua, const std::string& more = "") const {
        write("scene.yaml", "entities:\n  - name: me\n    light: {type: point}\n    script: |\n      " +
                                replace_all(lua, "\n", "\n      ") + "\n" + more);
    }

    /// What it logs in a second.
    std::string logged(const std::string& lua, const std::string& more = "") const {
        write_scene(lua, more);
        return fail(0, kPlay);
    }

    std::string error_of(const std::string& lua) const {
        write_scene(lua);
        return fail(2, kPlay);
    }

    static constexpr const char* kPlay = "player render scene.yaml --time 1s -o out.wav";
};

TEST_F(Scripting, ReadsAndWritesEveryKindOfField) {
    EXPECT_EQ(logged(R"(function on_start(self)
  self.position = {1, 2, 3}
  self.position.y = self.position.y * 10
  self.rotation = vec(10, 120, 30)
  self.scale = 2
  self.light.color = "red"
  self.light.type = "spot"
  self.spin = {speed = 5}
  self.text = "h\u{e9}"
  self.material = "paint"
  local other = spawn("thing", {material = self.material, points = 7})
  log(self.position, self.rotation, self.scale, self.light.color, self.light.type, self.spin.speed, self.text.string)
  self.light = nil
  log(self.light, other.material == self.material, other.points, other:has_tag("made"), #find_tagged("made"), find("me") == self)
  other:destroy()
  log(other.alive, other.position)
end)",
                     "materials: {paint: {}}\nprefabs: {thing: {tags: made, mesh: cube}}"),
              "(1, 20, 3) (10, 120, 30) (2, 2, 2) (1, 0, 0) spot 5.0 h\u00e9\nnil true 7 true 1 true\nfalse nil\n");
}

TEST_F(Scripting, AMistakeIsReportedAtItsLine) {
    for (const auto& [lua, message] : {std::pair{"self.light.intensty = 1", "did you mean 'intensity'"},
                                       {"self.light.intensity = -1", "at least 0"},
                                       {"self.position.x = 0 / 0", "can't be"},
                                       {"self.light.direction = vec()", "needs a direction"},
                                       {"spawn('nothing')", "unknown prefab"},
                                       {"held('spcae')", "did you mean 'space'"},
                                       {"self.nothing.x = 1", "nil value"},
                                       {"self.model = 'scene.yaml'", "can't name a file"},
                                       {"self:attach_to(self)", "itself"}}) {
        EXPECT_THAT(error_of(fmt::format("function on_update(self)\n{}\nend", lua)),
                    testing::AllOf(testing::StartsWith("scene.yaml:6: error: "), HasSubstr(message)))
            << lua;
    }
    write_scene("function on_update(self)\n  if then\nend");
    EXPECT_THAT(fail(2, "player check scene.yaml"), testing::StartsWith("scene.yaml:6:1: error: "));
}

TEST_F(Scripting, HasNoWayOut) {
    EXPECT_EQ(logged("log(io, os, package, require, debug, load, loadfile, dofile, string.dump, collectgarbage, "
                     "getmetatable(vec()), {})"),
              "nil nil nil nil nil nil nil nil nil nil false table\n");
    EXPECT_THAT(error_of("setmetatable({}, {__gc = print})"), HasSubstr("__gc"));
    write("compiled.lua", "\x1bLuaT");
    write("scene.yaml", "entities: [{script: compiled.lua}]");
    EXPECT_THAT(fail(2, "player check scene.yaml"), HasSubstr("must be Lua text"));
}

TEST_F(Scripting, ARunawayLoopEndsInAnError) {
    EXPECT_THAT(error_of("\nwhile true do pcall(function() while true do end end) end"),
                testing::StartsWith("scene.yaml:6: error: the script has run for"));
}

TEST_F(Scripting, ARunawayPatternEndsInAnError) {
    EXPECT_THAT(error_of("\nlog(string.rep('a', 99):find(string.rep('a*', 30) .. 'b'))"),
                testing::StartsWith("scene.yaml:6: error: the script has run for"));
}

TEST_F(Scripting, RunawayMemoryEndsInAnError) {
    EXPECT_THAT(error_of("local text = 'x'\nwhile true do text = text .. text end"),
                testing::StartsWith("scene.yaml:6: error: the scripts need more than"));
}

TEST_F(Scripting, OrderAndChanceAreTheSameInEveryProcess) {
    const std::string lua = R"(local first, second = {}, {}
local all, seen = {[second] = "s", pear = "p", [first] = "f", apple = "a", [2.5] = "h", [1] = "1", [true] = "t"}, ""
for _, value in pairs(all) do seen = seen .. value end
for _, value in next, all do seen = seen .. value end
local list = {3, 1, 2}
table.sort(list, function(a, b) return a > b end)
log(seen, table.concat(list), math.random(1000000)))";
    const std::string first = logged(lua);
    EXPECT_THAT(first, testing::StartsWith("1haptfs1haptfs 321 "));
    EXPECT_EQ(logged(lua), first);
    EXPECT_NE(logged(lua, "seed: 2"), first);
}

TEST_F(Scripting, ScriptsAreAddedAndReplacedAndCanConsumeEvents) {
    EXPECT_EQ(logged(R"(function on_start(self) self:add_script("second"); send("eaten"); send("shared", 4) end
function on_event(self, event) log("first", event.name, event.value) return event.name == "eaten" end)",
                     R"(
scripts:
  second: function on_event(self, event) log("second", event.name); self.script = "third" end
  third: {source: "function on_start(self) log(self.word) end", values: {word: third}}
)"),
              "first eaten nil\nfirst shared 4\nsecond shared\nthird\n");
}

TEST_F(Scripting, TheTimelinePressesActionsAndAxes) {
    EXPECT_EQ(logged(R"(function on_event(self, event) log(event.name, event.value, math.floor(time() * 60 + 0.5)) end
function on_update(self) if pressed("jump") then log(axis("walk")) end end)",
                     R"(
input: {actions: {jump: [Space, pad_a]}, axes: {walk: {positive: d, negative: a}}}
timeline: [{at: 0.5, over: 0.1, press: [jump, -walk]}, {at: 0.8, press: space}, {at: 0.9, send: bell}]
)"),
              "pressed jump 30\n-1.0\nreleased jump 36\npressed jump 48\npressed space 48\n0.0\nreleased jump "
              "49\nreleased space 49\nbell nil 54\n");
}

TEST_F(Scripting, SwitchesCamerasSettingsAndScenes) {
    write("next.yaml", R"(
render: {tonemap: none}
entities:
  - {mesh: quad, material: {shading: unlit, color: red}, position: [50, 0, -2]}
  - {camera: {}, position: [50, 0, 0], script: "function on_start(self) use_camera(self); set('background', 'blue') end"})");
    const Image image =
        render("scenes: {next: next.yaml}\nentities: [{script: \"function on_update() switch_scene('next') end\"}]",
               "--time 0.1");
    EXPECT_THAT(rgb(image, 32, 32), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(image, 0, 0), IsColor(0, 0, 255, 0));
}

TEST(Pong, AFastBallNeverPassesThroughAPaddle) {
    for (const int speed : {30, 170, 900, 4000}) {
        for (int start = 0; start < 8; ++start) {
            Play play(fmt::format(R"(
prefabs: {{paddle: {{collider: rectangle, scale: [0.3, 1.8, 1]}}}}
entities:
  - {{prefab: paddle, position: [-8, 0, 0]}}
  - {{prefab: paddle, position: [8, 0, 0]}}
  - {{name: ball, position: [{}, 0.2, 0], scale: 0.3, collider: circle, body: {{velocity: [{}, 0, 0], gravity: [0, 0, 0], bounce: 1, friction: 0}}}})",
                                  start * 0.37, speed));
            float leftmost = 0;
            for (int tick = 0; tick < 120; ++tick) {
                const float x = play.run(1).get<Position>("ball").value.x;
                ASSERT_LT(std::abs(x), 8) << speed << " at tick " << tick;
                leftmost = std::min(leftmost, x);
            }
            EXPECT_LT(leftmost, -2) << "it bounced back at " << speed;
        }
    }
}

using SharedScenes = WithCorpus;

TEST_F(SharedScenes, RunAsWritten) {
    for (const char* scene : {"studio", "valley"})
        succeed(fmt::format("player render $(readlink corpus)/../scenes/{}.yaml --size 64x64 -o out.png", scene));
    EXPECT_THAT(fail(0, "player render $(readlink corpus)/../scenes/drop.yaml --time 1.2 -o out.wav"),
                "ball hit floor\n");
}

}  // namespace
}  // namespace helio
