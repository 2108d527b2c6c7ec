#include <fmt/core.h>

#include "engine/assets/image_difference.h"
#include "tests/support/corpus.h"
#include "tests/support/results.h"

namespace helio {
namespace {

const std::string kSquare =
    "mtllib square.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nusemtl Paint\nf 1/1 2/1 3/1 4/1\n";

class Models : public Results {
protected:
    Image show(const std::string& model, const std::string& more = "") const {
        return render(kFlatView + "ambient: 1\nentities: [{model: " + model + "}]\n" + more);
    }
};

TEST_F(Models, TexturesAreFoundHoweverTheirPathIsWritten) {
    write("square.obj", kSquare);
    succeed("mkdir maps; convert xc:lime 'PNG24:maps/my skin.png'");
    for (const char* name : {"maps/my skin.png", "maps\\my skin.png", "maps/my%20skin.png", "Maps/MY SKIN.PNG",
                             R"(C:\Users\artist\maps\my skin.png)"}) {
        write("square.mtl", fmt::format("newmtl Paint\nKd 1 1 1\nmap_Kd {}\n", name));
        EXPECT_THAT(rgb(show("square.obj"), 32, 32), IsColor(0, 255, 0, 0)) << name;
    }
}

TEST_F(Models, ALackingTextureWarnsButIsNotMeasured) {
    write("square.obj", kSquare);
    write("square.mtl", "newmtl Paint\nKd 1 1 1\nmap_Kd skin.png\n");
    for (int round = 0; round < 2; ++round) {
        const Outcome drawn = shell("player render square.obj -o out.png --size 32x32");
        EXPECT_EQ(drawn.status, 0);
        EXPECT_THAT(drawn.err, testing::MatchesRegex("warning: [^\n]*skin.png[^\n]*\n"));
        EXPECT_THAT(fail(2, "player check square.obj"), HasSubstr("skin.png"));
        EXPECT_THAT(fail(2, "player bench square.obj"), HasSubstr("skin.png"));
        write("skin.png", "not a picture");
    }
}

TEST_F(Models, ASceneOverridesMaterialsByName) {
    write("square.obj", kSquare);
    write("square.mtl", "newmtl Paint\nKd 1 0 0\n");
    EXPECT_THAT(rgb(show("square.obj"), 32, 32), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(show("{file: square.obj, materials: {Paint: {color: blue}}}"), 32, 32), IsColor(0, 0, 255, 0));
    EXPECT_THAT(rgb(show("{file: square.obj, materials: {Paint: green}}", "materials: {green: {color: lime}}"), 32, 32),
                IsColor(0, 255, 0, 0));
    EXPECT_THAT(rgb(show("square.obj, material: {color: cyan}"), 32, 32), IsColor(0, 255, 255, 0));
    EXPECT_THAT(fail(2, "player check scene.yaml --set 'entities.0.model={file: square.obj, materials: {Pant: {}}}'"),
                HasSubstr("did you mean 'Paint'"));
}

TEST_F(Models, CopiesAreOneCommandAndTheWorkloadFollowsTheFilesContent) {
    write("square.obj", kSquare);
    write("square.mtl", "newmtl Paint\nKd 1 0 0\n");
    write("scene.yaml", "entities: [{model: square.obj, count: 500}, {model: ./square.obj, count: 500}]");
    const auto run = [&](const std::string& scene) {
        return summary(bench(scene + " --frames 1 --warmup 0 --size 16x16").at(0));
    };
    const Json first = run("scene.yaml");
    EXPECT_EQ(first["counters"]["draw_commands"], 1);
    EXPECT_EQ(first["counters"]["triangles"], 2000);
    succeed("mkdir moved; cp square.* scene.yaml moved");
    EXPECT_EQ(run("moved/scene.yaml")["workload_hash"], first["workload_hash"]);
    write("square.mtl", "newmtl Paint\nKd 0 1 0\n");
    EXPECT_NE(run("scene.yaml")["workload_hash"], first["workload_hash"]);
}

TEST_F(Models, AFileThatCannotBeReadIsNamedWithTheCause) {
    write("pointer.glb", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n");
    write("new.blend", "BLENDER-v405REND");
    write("empty.obj", "");
    succeed("head -c 900 /usr/share/assimp/models/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb >cut.glb");
    for (const auto& [file, cause] : {std::pair{"pointer.glb", "LFS"},
                                      {"new.blend", "export it as glTF"},
                                      {"empty.obj", "empty"},
                                      {"cut.glb", "cut short"},
                                      {"none.fbx", "No such file"}}) {
        EXPECT_THAT(fail(2, fmt::format("player check {}", file)), testing::AllOf(HasSubstr(file), HasSubstr(cause)));
    }
}

TEST_F(Models, EachFormatIsFramedAndDrawn) {
    for (const char* file :
         {"MD5/SimpleCube.md5mesh", "BLEND/BlenderDefault_271.blend", "PLY/cube.ply", "PLY/points.ply",
          "STL/Spider_binary.stl", "3DS/fels.3ds", "Collada/duck.dae", "FBX/spider.fbx"}) {
        succeed(fmt::format(
            "player render /usr/share/assimp/models/{} -o out.png --size 48x48 --set background=magenta", file));
        const Image image = load_image(path("out.png"));
        EXPECT_THAT(rgb(image, 0, 0), IsColor(255, 0, 255, 0)) << file;
        EXPECT_GT(std::count_if(image.pixels.begin(), image.pixels.end(), [](Rgba8 pixel) { return pixel.g > 0; }), 8)
            << file;
    }
}

class CorpusModels : public WithCorpus {
protected:
    Image picture(const std::string& arguments) const {
        succeed("player render -o out.png --size 96x96 " + arguments);
        return load_image(path("out.png"));
    }
};

TEST_F(CorpusModels, EveryOnePassesItsCheck) {
    succeed(
        R"(find corpus/gltf/ corpus/other/ -iregex '.*\.\(gltf\|glb\|obj\|fbx\|dae\|3ds\)' -print0 | xargs -0 player check)");
}

TEST_F(CorpusModels, OneCarLooksAlikeInEveryFormat) {
    const std::string flat = " --set skybox= --set ambient=1";
    const Image glb = picture("corpus/other/police/police.glb --set 'entities.model.rotation=[0, 180, 0]'" +
                              flat);  // it was saved so
    for (const char* format : {"obj", "fbx", "dae"})
        EXPECT_LT(image_difference(picture(fmt::format("corpus/other/police/police.{}{}", format, flat)), glb).mean,
                  1.5)
            << format;
}

TEST_F(CorpusModels, AClipIsChosenByNameAndLoops) {
    const std::string fox = "corpus/gltf/Fox/glTF-Binary/Fox.glb --set entities.model.model.animation=";
    const Image walking = picture(fox + "Walk --time 0.25");
    EXPECT_GT(image_difference(picture(fox + "Run --time 0.25"), walking).changed, 0.01);
    EXPECT_GT(image_difference(picture(fox + "Walk --time 0.5"), walking).changed, 0.01);
    EXPECT_LT(image_difference(picture(fox + "Walk --set entities.model.model.time=0.958333"), walking).mean,
              0.05);  // one loop later
    EXPECT_THAT(fail(2, "player check " + fox + "Wakl"), HasSubstr("did you mean 'Walk'"));
}

TEST_F(CorpusModels, AreAsNearToThePathTracerAsFilamentIs) {
    succeed("PLAYER=player $SOURCE/bench/fidelity corpus/fidelity");
}

}  // namespace
}  // namespace helio
