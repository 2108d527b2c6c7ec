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

/// A glTF file of one triangle with these keys changed. Its buffer has three corners as floats, the same as bytes, and
/// two places.
class Gltf : public Models {
protected:
    Image show_with(const char* changes) const {
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
        const std::array<std::int8_t, 12> bytes{0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0};
        const std::array<float, 6> places{-1, -1, 0, 0, 0, 0};
        const auto raw = [](const auto& values) {
            return std::string(reinterpret_cast<const char*>(&values), sizeof values);
        };
        write("a.bin", raw(corners) + raw(bytes) + raw(places));
        Json file =
            Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0}}], "buffers": [{"uri": "a.bin", "byteLength": 72}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 12, "byteStride": 4},
                            {"buffer": 0, "byteOffset": 48, "byteLength": 24}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
                          {"bufferView": 1, "componentType": 5120, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [100, 100, 0]},
                          {"bufferView": 2, "componentType": 5126, "count": 2, "type": "VEC3"}]})");
        file.merge_patch(Json::parse(changes));
        write("a.gltf", file.dump());
        return show("a.gltf");
    }
};

TEST_F(Gltf, WhatAssimpMisreadsIsDrawnRightOrRefusedByName) {
    const Image plain = show_with("{}");
    EXPECT_THAT(rgb(plain, 40, 24), IsColor(255, 255, 255, 0));
    EXPECT_THAT(rgb(plain, 8, 56), IsColor(0, 0, 0, 0));

    const Image quantised =
        show_with(R"({"extensionsUsed": ["KHR_mesh_quantization"], "extensionsRequired": ["KHR_mesh_quantization"],
        "nodes": [{"mesh": 0, "scale": [0.01, 0.01, 0.01]}], "meshes": [{"primitives": [{"attributes": {"POSITION": 1}, "material": 0}]}]})");
    EXPECT_LT(image_difference(quantised, plain).changed, 0.01);

    const Image instanced = show_with(R"({"extensionsUsed": ["EXT_mesh_gpu_instancing"],
        "nodes": [{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2}}}}]})");
    for (const auto& [x, y] : {std::pair{40, 24}, {8, 56}})
        EXPECT_THAT(rgb(instanced, x, y), IsColor(255, 255, 255, 0));

    const Image glowing = show_with(R"({"extensionsUsed": ["KHR_materials_emissive_strength"],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}, "emissiveFactor": [0.1, 0, 0],
                       "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 5}}}]})");
    EXPECT_THAT(rgb(glowing, 40, 24), IsColor(srgb_level(0.5), 0, 0, 1));

    EXPECT_THAT(
        fail(2, R"(jq '.extensionsRequired = ["EXT_meshopt_compression"]' a.gltf >b.gltf; player check b.gltf)"),
        HasSubstr("EXT_meshopt_compression"));
}

TEST_F(Models, LinesAndAMillimetreSizedModelAreDrawn) {
    write("line.obj", "v -1 0.01 0\nv 1 0.01 0\nl 1 2\n");
    EXPECT_GT(rgb(show("line.obj"), 20, 31).r, 100);
    write("tiny.obj", "v -0.001 -0.001 0\nv 0.001 -0.001 0\nv 0 0.001 0\nf 1 2 3\n");
    succeed("player render tiny.obj -o tiny.png --size 32x32 --set background=black");
    EXPECT_GT(rgb(load_image(path("tiny.png")), 16, 16).r, 50);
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

TEST_F(CorpusModels, OneCarIsInMetresInEveryFormat) {
    // Two of the files were saved at three quarters of the size.
    for (const auto& [format, share] : {std::pair{"glb", 1.0}, {"fbx", 1.0}, {"obj", 0.75}, {"dae", 0.75}}) {
        const std::string log =
            shell(fmt::format("player check corpus/other/police/police.{} --log-level debug", format)).err;
        EXPECT_NEAR(std::stod(log.substr(log.find("reaches ") + 8)), 1.64 * share, 0.02) << log;
    }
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
