#include "engine/core/files.h"
#include "engine/core/text.h"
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

TEST_F(Starting, EverySceneInTheDocsPlays) {
    succeed(
        "for name in car.glb fox.glb; do cp /usr/share/assimp/models/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb "
        "$name; done");
    int scenes = 0;
    for (const char* page :
         {"README.md", "docs/scenes.md", "docs/rendering.md", "docs/games.md", "docs/regressions.md"}) {
        const std::string text = read_file(std::filesystem::path(SOURCE_DIR) / page);
        for (std::size_t start = text.find("```yaml\n"); start != std::string::npos;
             start = text.find("```yaml\n", start + 1), ++scenes) {
            // The names of a clip and of a material are those of a model that is not shipped.
            const std::string scene = text.substr(start + 8, text.find("```", start + 8) - start - 8);
            render(replace_all(replace_all(scene, "Walk", "none"), "fur:", "Texture:"), "--time 0.2");
        }
    }
    EXPECT_GE(scenes, 8);
}

}  // namespace
}  // namespace helio
