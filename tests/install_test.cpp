#include "engine/core/text.h"
#include "tests/support/docs.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

class Install : public Sandbox {
protected:
    Install() {
        write("box.yaml",
              "entities: [{model: /usr/share/assimp/models/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb}]");
    }

    /// Into `moved`, which is not where it was installed.
    void install() const { succeed("cmake --install " PROGRAM_DIR "/.. --prefix $PWD/prefix; mv prefix moved"); }

    /// Builds a program with the docs' CMakeLists.txt that has this word, and lets it draw a model.
    void build_program(const std::string& word, const std::string& options) const {
        for (const CodeBlock& block : code_blocks("docs/library.md")) {
            if (block.language == "cmake" && block.text.find(word) != std::string::npos)
                write("game/CMakeLists.txt", block.text);
        }
        write("game/main.cpp", R"(
            #include "engine/heliodor.h"
            int main() {
                const helio::Registry registry = helio::standard_registry();
                helio::Engine engine(helio::load_scene({"box.yaml", {"window.size=9x9", "camera.position=[0, 0, 2]"}}, registry),
                                     registry, {helio::Display::off_screen});
                const helio::Image picture = engine.picture();
                return picture.at(4, 4) != picture.at(0, 0) ? 0 : 1;
            })");
        succeed("cmake -S game -B built -G Ninja " + options + "; cmake --build built --parallel $(nproc); built/game");
    }
};

TEST_F(Install, ThePlayerFindsItsFilesWhereverItIsMoved) {
    install();
    const std::string info = succeed("cd /; $OLDPWD/moved/bin/player info");
    EXPECT_THAT(info, HasSubstr("moved/bin/heliodor-decoder"));
    EXPECT_THAT(info, HasSubstr("moved/share/heliodor/scenes"));
    succeed("moved/bin/player check sprite forest box.yaml; moved/bin/player render pong -o pong.png --size 32x18");

    const Outcome manual = shell("groff -man -ww -Tascii -P-cbou moved/share/man/man1/player.1");
    EXPECT_THAT(manual.out, testing::ContainsRegex("player render(.|\n)*--duration TIME"));
    EXPECT_THAT(manual.out, Not(HasSubstr("worker")));
    EXPECT_EQ(manual.err, "");
}

TEST_F(Install, BashCompletesCommandsOptionsChoicesAndScenes) {
    install();
    const auto complete = [&](const std::string& words) {
        return succeed("source moved/share/bash-completion/completions/player; COMP_WORDS=(player " + words + R"()
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _heliodor_player player "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[@]}")");
    };
    EXPECT_EQ(complete("re"), "render report");
    EXPECT_EQ(complete("bench --sw"), "--sweep");
    EXPECT_EQ(complete("ab --gate c"), "counters counters-only");
    EXPECT_EQ(complete("run po"), "pong");
    EXPECT_EQ(complete("run --watch po"), "pong");
    EXPECT_EQ(complete("run bo"), "box.yaml");
}

TEST_F(Install, ThePackageHasThePlayerAndNamesWhatItNeeds) {
    succeed("cpack --config " PROGRAM_DIR "/../CPackConfig.cmake -B packages -D CPACK_DEBIAN_COMPRESSION_TYPE=zstd");
    const std::string needs = succeed("dpkg-deb --field packages/heliodor_*.deb Depends");
    for (const char* package : {"libassimp", "libglfw3", "libgl1-mesa-dri", "fonts-dejavu-core"})
        EXPECT_THAT(needs, HasSubstr(package));
    succeed("dpkg-deb --extract packages/heliodor_*.deb root; root/usr/bin/player check sprite box.yaml");
}

TEST_F(Install, AProjectBuildsThroughFindPackage) {
    install();
    build_program("find_package", "-DCMAKE_PREFIX_PATH=$PWD/moved");
}

TEST_F(Install, AProjectBuildsThroughFetchContent) {
    succeed(R"(mkdir origin; cd origin; cp -r $SOURCE/{CMakeLists.txt,cmake,decoder,engine,shaders} .
        git init -q -b main; git add .; git -c user.name=test -c user.email=test@localhost commit -q -m copy)");
    build_program("FetchContent", "-DHELIODOR_URL=file://$PWD/origin -DCMAKE_UNITY_BUILD=ON");
}

}  // namespace
}  // namespace helio
