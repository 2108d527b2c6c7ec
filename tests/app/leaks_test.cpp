#include "engine/app/engine.h"
#include "engine/core/files.h"
#include "engine/features/sprites/sprite.h"
#include "engine/render/material.h"
#include "tests/support/gl_objects.h"
#include "tests/support/play.h"

namespace helio {
namespace {

TEST(Leaks, ReloadingLeavesNoObjectsInTheDriver) {
    const std::string scene = read_file(SOURCE_DIR "/tests/support/churn.yaml");
    Engine engine(load(scene), standard_registry(), {Display::off_screen});
    std::vector<int> counts;
    for (int reload = 0; reload < 3; ++reload) {
        engine.run({.clock = Clock::fixed, .frames = 15});
        counts.push_back(count_gl_objects());
        engine.replace_scene(load(scene));
    }
    EXPECT_GT(counts[0], 20);
    EXPECT_THAT(counts, testing::Each(counts[0]));
}

TEST(Leaks, WhatScriptsWriteInPlaceIsFreedOnceNothingHasIt) {
    Play play(R"(
materials: {paint: {}}
entities:
  - name: sign
    count: 10
    text: x
    script: |
      function on_update(self)
        self.material = {roughness = math.random()}
        self.material.metallic = 0.5
        self.text.string = tostring(math.random())
        self.model = {plant = "rock", materials = {}}
        set("materials.paint.roughness", math.random())
      end
  - name: keeper
    text: x
    script: |
      function on_start(self)
        self.material = {metallic = 0.25}
        self.kept = self.material
        self.material = {metallic = 0.75}
        self.text.string = "first"
        self:disable("text")
      end
      function on_event(self) self.material = self.kept end
timeline: [{at: 10, send: back}])");
    const auto& materials = play.run(500).world().resources.get<Materials>();
    const auto& labels = play.world().resources.get<Labels>();
    EXPECT_LT(materials.size(), 1100);
    EXPECT_THAT(materials.foreseen, testing::IsEmpty());
    EXPECT_LT(play.get<Text>("sign[3]").string.id, 1100);
    EXPECT_THAT(labels[play.get<Text>("sign[3]").string], testing::StartsWith("0."));
    EXPECT_EQ(labels[play.get<Text>("keeper").string], "first");
    EXPECT_EQ(materials[play.get<MaterialRef>("keeper")].metallic, 0.75f);
    EXPECT_EQ(materials[play.run(200).get<MaterialRef>("keeper")].metallic, 0.25f);
}

}  // namespace
}  // namespace helio
