#include "engine/render/surface_pipelines.h"
#include "tests/support/sandbox.h"

namespace helio {
namespace {

class Shaders : public Sandbox {
protected:
    void expect_vulkan_takes(const gpu::PipelineDesc& desc) {
        const std::string prelude = "#version 450\n#define VERTEX_INDEX gl_VertexIndex\n";
        write("shader.vert", prelude + desc.vertex.text);
        write("shader.frag", prelude + desc.fragment.text);
        succeed("glslangValidator -V -l shader.vert shader.frag");
    }
};

TEST_F(Shaders, EverySurfaceCompilesForVulkan) {
    for (int variant = 0; variant < 6; ++variant) {
        const Look look{static_cast<Shading>(variant % 3), variant >= 3, variant % 2 == 0};
        expect_vulkan_takes(surface_pipeline_desc(look, false, {{"SUNS", variant}, {"TONEMAP", variant / 2}}));
    }
}

}  // namespace
}  // namespace helio
