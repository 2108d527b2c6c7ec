// Damaged copies of good files give a result or an error: never a crash or a hang. Each trial is seeded.
#include <fmt/core.h>

#include "engine/app/engine.h"
#include "engine/core/log.h"
#include "player/commands/commands.h"
#include "player/measure/bench_settings.h"
#include "player/measure/stored_runs.h"
#include "player/replay_file.h"
#include "tests/support/damage.h"
#include "tests/support/docs.h"
#include "tests/support/play.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

std::string stored(const std::string& name) {
    return read_file(SOURCE_DIR "/tests/stored/format-1/" + name);
}

/// Small scenes that use nearly every key between them.
std::vector<std::string> good_scenes() {
    std::vector<std::string> scenes{stored("scene.yaml"), read_file(SOURCE_DIR "/tests/support/churn.yaml")};
    for (const char* name : {"pong", "room", "shapes", "solar-system"})
        scenes.push_back(read_file(fmt::format(SOURCE_DIR "/scenes/{}.yaml", name)));
    for (const char* page : {"docs/scenes.md", "docs/rendering.md", "docs/games.md"}) {
        for (const CodeBlock& block : code_blocks(page)) {
            if (block.language == "yaml" && block.text.find(".glb") == std::string::npos) scenes.push_back(block.text);
        }
    }
    return scenes;
}

std::string damaged_text(const std::string& text, Random& random) {
    return random.below(5) == 0 ? with_damaged_bytes(text, random) : with_damaged_words(text, random);
}

class Fuzz : public Sandbox {
protected:
    Fuzz() {
        log::configure({log::Level::error});
        add_bench_settings(registry_);
    }

    /// `use` may throw an InputError and nothing else. After a crash the file is left as it was in the test's folder.
    void fuzz(const std::string& name, const std::vector<std::string>& good, int usual_trials,
              const std::function<void()>& use) {
        int refused = 0;
        for (int trial = 0; trial < trials(usual_trials); ++trial) {
            Random random = random_for_trial(trial);
            write(name, damaged_text(good[trial % good.size()], random));
            try {
                use();
            } catch (const InputError&) {
                ++refused;
            } catch (const std::exception& failure) {
                ADD_FAILURE() << "trial " << trial << ": " << failure.what() << "\n" << read(name).substr(0, 3000);
            }
        }
        // Otherwise the trials never reached the code, or never went past its first check.
        EXPECT_GT(refused, 0) << name;
        EXPECT_LT(refused, trials(usual_trials)) << name;
        write(name, good.front());
    }

    void play(Scene scene, int ticks) const {
        double entities = 0;
        for (const Blueprint& blueprint : scene.entities) entities += blueprint.entity_count();
        if (entities < 20'000) Engine(std::move(scene), registry_, {Display::none, 1}).skip(ticks);
    }

    Registry registry_ = standard_registry();
};

TEST_F(Fuzz, Scenes) {
    fuzz("scene.yaml", good_scenes(), 1000, [&] { play(load_scene({path("scene.yaml")}, registry_), 8); });
}

TEST_F(Fuzz, Replays) {
    fuzz("walk.jsonl", {stored("walk.jsonl")}, 500, [&] {
        Scene scene = load(stored("walk.yaml"));
        attach_replay(path("walk.jsonl"), scene);
        play(std::move(scene), 30);
    });
}

TEST_F(Fuzz, ResultsHistoriesAndVerdicts) {
    succeed("cp -r $SOURCE/tests/stored/format-1/. .; cp -r results base");
    for (const char* name : {"results/summary.json", "results/frames.csv", "history.jsonl", "verdict.json"}) {
        fuzz(name, {stored(name)}, 100, [&] {
            for (const char* output : {"report.html", "report.md", "report.xml", "report.json"}) {
                report_command({.inputs = {path("results"), path("verdict.json")},
                                .output = path(output),
                                .base = path("base"),
                                .history = path("history.jsonl")});
            }
            read_columns(path("results/frames.csv"), {"time_s", "frame_ms"});  // a report only warns of these
        });
    }
}

/// A file, and a scene that draws or plays it. Without one the file is the scene.
struct Sample {
    std::string name;
    std::string scene;
};

class DamagedFiles : public Sandbox {
protected:
    std::vector<Sample> make_samples() const;
};

std::vector<Sample> DamagedFiles::make_samples() const {
    succeed(R"(
        for model in glTF2/BoxTextured-glTF-Binary/BoxTextured.glb glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf \
            glTF2/simple_skin/simple_skin.gltf OBJ/box.obj FBX/box.fbx Collada/duck.dae 3DS/RotatingCube.3DS PLY/cube_binary.ply \
            STL/Spider_binary.stl BLEND/BlenderDefault_269.blend MD5/SimpleCube.md5mesh; do cp /usr/share/assimp/models/$model .; done
        for ending in png jpg bmp tga gif hdr; do convert -seed 1 -size 48x24 plasma:fractal -strip picture.$ending; done
        ffmpeg -loglevel error -i picture.png picture.exr
        ffmpeg -loglevel error -f lavfi -i sine=d=0.3 -bitexact clip.wav -bitexact clip.ogg clip.flac clip.mp3
        cp /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf font.ttf)");
    std::vector<Sample> samples;
    for (const char* model :
         {"BoxTextured.glb", "BoxTextured.gltf", "simple_skin.gltf", "box.obj", "box.fbx", "duck.dae",
          "RotatingCube.3DS", "cube_binary.ply", "Spider_binary.stl", "BlenderDefault_269.blend", "SimpleCube.md5mesh"})
        samples.push_back({model, "camera: {framing: {}}\nentities: [{model: $file}, {mesh: $file, collider: mesh}]"});
    for (const char* picture : {"picture.png", "picture.jpg", "picture.bmp", "picture.tga", "picture.gif"})
        samples.push_back({picture, "entities: [{terrain: $file, material: {texture: $file}}, {sprite: $file}]"});
    for (const char* sky : {"picture.hdr", "picture.exr"}) samples.push_back({sky, "skybox: $file"});
    for (const char* clip : {"clip.wav", "clip.ogg", "clip.flac", "clip.mp3"})
        samples.push_back({clip, "entities: [{sound: $file}]"});
    samples.push_back({"font.ttf", "entities: [{text: {string: Sphinx of black quartz 019 äß, font: $file}}]"});
    for (const std::string& scene : good_scenes())
        write(samples.emplace_back(Sample{fmt::format("{}.yaml", samples.size())}).name, scene);

    return samples;
}

TEST_F(DamagedFiles, APanoramaThatIsCutShortIsNamed) {
    write("cut.hdr", std::string("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 16\n\2\2\0\20\1\1", 52));
    EXPECT_THAT(fail(2, "player check shapes --set skybox=cut.hdr"), HasSubstr("cannot read the image cut.hdr"));
}

TEST_F(DamagedFiles, NeverCrashOrHangThePlayer) {
    const std::vector<Sample> samples = make_samples();
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    const std::string caps = "timeout 100";
#else
    const std::string caps = "ulimit -v 4000000; timeout 10";
#endif
    const auto use = [&](const Sample& sample, const std::string& file) {
        write("user.yaml", fmt::format("params: {{file: {}}}\n{}", file, sample.scene));
        return shell(fmt::format("{} player render {} --time 0.05 --size 32x32 -o {}", caps,
                                 sample.scene.empty() ? file : "user.yaml",
                                 sample.name.starts_with("clip") ? "a.wav" : "a.png"));
    };
    for (const Sample& sample : samples) EXPECT_EQ(use(sample, sample.name).status, 0) << sample.name;

    std::map<int, int> statuses;
    for (int trial = 0; trial < trials(static_cast<int>(samples.size())); ++trial) {
        const Sample& sample = samples[trial % samples.size()];
        Random random = random_for_trial(trial);
        const std::string copy = "damaged-" + sample.name;
        write(copy, with_damaged_bytes(read(sample.name), random));
        const Outcome outcome = use(sample, copy);
        EXPECT_THAT(outcome.status, testing::AnyOf(0, 2)) << "trial " << trial << ", " << copy << "\n" << outcome.err;
        EXPECT_THAT(outcome.err, Not(HasSubstr("OpenGL"))) << "trial " << trial << ", " << copy;
        ++statuses[outcome.status];
    }
    fmt::print("{} drawn, {} refused\n", statuses[0], statuses[2]);
    EXPECT_GT(statuses[0], 0);
}

}  // namespace
}  // namespace helio
