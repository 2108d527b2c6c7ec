#include "engine/render/surface_pipelines.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

class Shaders : public Sandbox {
protected:
    void expect_vulkan_takes(const gpu::ShaderSource& vertex, const gpu::ShaderSource& fragment) {
        const std::string prelude = "#version 450\n#define VERTEX_INDEX gl_VertexIndex\n";
        write("shader.vert", prelude + vertex.text);
        write("shader.frag", prelude + fragment.text);
        succeed("glslangValidator -V -l shader.vert shader.frag");
    }

    /// Every feature of a scene, or none.
    static Defines scene(int on) {
        return {{"SUNS", 3 * on},     {"TONEMAP", on},   {"LAMPS", on},        {"SPOTS", on},
                {"FOG", on},          {"SKIES", 2 * on}, {"MULTISAMPLED", on}, {"SUN_SHADOWS", 2 * on},
                {"LAMP_SHADOWS", on}, {"CASCADES", 3},   {"SHOW_CASCADES", on}};
    }
};

TEST_F(Shaders, EverySurfaceCompilesForVulkan) {
    Materials materials;
    materials.shaders.push_back(
        {"own.glsl", "void paint(inout Surface surface, float time) { surface.opacity = time; }"});
    for (int i = 0; i < 12; ++i) {
        const bool all = i % 2 == 1;
        Look look{static_cast<Alpha>(1 + i / 4), static_cast<Shading>(i % 3), false, all, all, true, all ? 1u : 0u};
        look.groups.fill(all ? 1 : 0);
        const std::optional<Variant> variant =
            Variant::of(look, {.colored = all}, all, all, i % 4 < 2 || i >= 8 ? Purpose::color : Purpose::depth);
        for (const Variant& step : variant.value().steps()) {
            const gpu::PipelineDesc desc = surface_pipeline_desc(step, scene(i % 2), materials);
            expect_vulkan_takes(desc.vertex, desc.fragment);
        }
    }
}

TEST_F(Shaders, EveryOtherOneDoesToo) {
    int compiled = 0;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(SOURCE_DIR "/shaders")) {
        if (file.extension() != ".frag" || file.stem() == "surface") continue;
        const std::filesystem::path own_vertex = std::filesystem::path(file).replace_extension(".vert");
        for (const int on : {0, 1}) {
            Defines defines = scene(on);
            defines.insert({{"FROM_FACES", file.stem() == "sky_blur" ? 1 : 1 - on},
                            {"ATMOSPHERE", on},
                            {"LAYERS", 2},
                            {"MAP_MASK", on}});
            expect_vulkan_takes(
                shader_source(exists(own_vertex) ? own_vertex.filename().string() : "screen.vert", defines),
                shader_source(file.filename().string(), defines));
        }
        ++compiled;
    }
    EXPECT_GE(compiled, 6);
}

}  // namespace
}  // namespace helio
