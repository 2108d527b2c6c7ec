#include "tests/support/docs.h"

#include "engine/core/text.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

class Page : public Sandbox, public testing::WithParamInterface<std::string> {
protected:
    /// The files that the docs speak of, and a player that keeps every run small.
    Page() {
        write("stress",
              "params: {count: 10}\nbench: {warmup: 0, duration: 50ms}\nentities: [{mesh: cube, count: $count}]");
        write("small/player", R"(#!/usr/bin/env bash
            PATH=${PATH#*:}
            case $1 in
              run) exec player "$@" --size 64x36 --frames 2 ;;
              render) exec player "$@" --size 64x36 --set render.shadows.size=64 ;;
              bench) exec player "$@" --size 32x18 --warmup 0 --set render.shadows.size=64 --set bench.duration=50ms ;;
              ab) player "$@" --size 32x18 --max-time 4s --threshold 1000% ;;
              *) exec player "$@" ;;
            esac)");
        succeed(R"(
            chmod +x small/player
            mkdir old new scripts scenes
            cp stress scenes/stress.yaml
            for side in old new; do ln -s $(command -v player) $side; done
            ln -s ../small/player scripts/run
            for name in car fox; do cp /usr/share/assimp/models/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb $name.glb; done
            git init -q && git -c user.name=test -c user.email=test@localhost commit -q --allow-empty -m start)");
    }

    /// A scene that starts with a comment such as `# hills.yaml` is saved under that name.
    void play(const std::string& scene) const {
        const std::string first_line = split(scene, '\n').front();
        if (first_line.starts_with("# ") && first_line.ends_with(".yaml")) write(first_line.substr(2), scene);
        // The names of a clip and of a material are those of a model that is not shipped.
        render(replace_all(replace_all(scene, "Walk", "none"), "fur:", "Texture:"), "--time 0.2");
    }

    void run_commands(const std::string& script) const {
        std::string commands = "export PATH=$PWD/small:$PATH ALSOFT_DRIVERS=null\n";
        for (const std::string& line : split(script, '\n')) {
            // These build or install, which the Install tests do.
            if (!testing::Value(line, testing::ContainsRegex("^(scripts/(test|package)|sudo|cmake)")))
                commands += line + "\n";
        }
        on_display(commands);
    }
};

TEST_P(Page, EverySceneAndCommandWorksAndEveryLinkLeadsSomewhere) {
    for (const CodeBlock& block : code_blocks(GetParam())) {
        if (block.language == "yaml") play(block.text);
        if (block.language == "sh") run_commands(block.text);
        if (block.language == "glsl") {
            write("paint.glsl", block.text);
            render("entities: [{mesh: cube, material: {shader: paint.glsl}}]");
        }
    }
    succeed("page=$SOURCE/" + GetParam() + R"(; cd $(dirname $page)
        for link in $(grep -oP '\]\(\K[^)#:]+(?=[)#])' $page); do test -e $link; done)");
}

std::vector<std::string> pages() {
    std::vector<std::string> all{"README.md"};
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(SOURCE_DIR "/docs")) {
        if (file.extension() == ".md") all.push_back("docs" / file.filename());
    }
    std::sort(all.begin(), all.end());
    return all;
}

INSTANTIATE_TEST_SUITE_P(Docs, Page, testing::ValuesIn(pages()));

}  // namespace
}  // namespace helio
