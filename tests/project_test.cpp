#include <map>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

namespace fs = std::filesystem;

using Project = Sandbox;

/// The folder that a path belongs to, and that folder's floor.
std::pair<std::string, int> floor_of(const std::string& path) {
    const std::map<std::string, int> floors{{"core", 0},   {"ecs", 1},      {"schema", 1}, {"platform", 1},
                                            {"gpu", 1},    {"assets", 2},   {"gpu_gl", 2}, {"world", 3},
                                            {"render", 4}, {"features", 5}, {"app", 6}};
    const std::vector<std::string> steps = split(path, '/');
    if (steps[0] == "shaders") return {"render", 4};
    if (steps.back() == "heliodor.h") return {"app", 6};
    if (steps[0] != "engine") return {steps[0], 7};
    return {steps[1] == "features" ? steps[2] : steps[1], floors.at(steps[1])};
}

TEST_F(Project, FoldersIncludeOnlyFromFloorsBelow) {
    int includes = 0;
    for (const fs::path& file : fs::recursive_directory_iterator(SOURCE_DIR "/engine")) {
        if (file.extension() != ".h" && file.extension() != ".cpp") continue;
        const auto own = floor_of(file.lexically_relative(SOURCE_DIR));
        for (const std::string& line : split(read_file(file), '\n')) {
            EXPECT_TRUE(own.first == "gpu_gl" || !line.starts_with("#include <glad")) << file;
            if (!line.starts_with("#include \"")) continue;
            const auto other = floor_of(split(line, '"')[1]);
            EXPECT_TRUE(other == own || other.second < own.second) << file << ": " << line;
            ++includes;
        }
    }
    EXPECT_GT(includes, 100);
}

TEST_F(Project, TheReferencePageIsWhatThePlayerPrints) {
    succeed("player schema --markdown | diff - $SOURCE/docs/reference.md");
}

TEST_F(Project, EveryShippedSceneIsValid) {
    EXPECT_THAT(succeed("player check $SOURCE/scenes/*.yaml"), HasSubstr("stress.yaml: ok, 50002 entities"));
}

}  // namespace
}  // namespace helio
