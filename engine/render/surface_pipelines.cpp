#include "engine/render/surface_pipelines.h"

#include "engine/render/gpu_meshes.h"
#include "shaders/layout.h"

namespace helio {

gpu::PipelineDesc surface_pipeline_desc(const Look& look, bool mirrored, Defines scene) {
    using gpu::AttributeType;

    scene["SHADING"] = static_cast<int>(look.shading);
    scene["TWO_SIDED"] = static_cast<int>(look.two_sided);
    scene["GLOWS"] = static_cast<int>(look.glows);
    return {.vertex = shader_source("surface.vert", scene),
            .fragment = shader_source("surface.frag", scene),
            .streams = {{sizeof(GpuVertex)},
                        {sizeof(Vec4), true},
                        {sizeof(Vec4), true},
                        {sizeof(Vec4), true},
                        {sizeof(MaterialRef), true}},
            .attributes = {{IN_POSITION, kVertexStream, AttributeType::float32, 3, offsetof(GpuVertex, position)},
                           {IN_NORMAL, kVertexStream, AttributeType::float32, 3, offsetof(GpuVertex, normal)},
                           {IN_ROW, kFirstInstanceStream},
                           {IN_ROW + 1, kFirstInstanceStream + 1},
                           {IN_ROW + 2, kFirstInstanceStream + 2},
                           {IN_MATERIAL, kFirstInstanceStream + 3, AttributeType::uint32, 1}},
            .cull = look.two_sided ? gpu::Cull::none : gpu::Cull::back,
            .clockwise = mirrored,
            .depth_test = true,
            .depth_write = true};
}

std::vector<gpu::Pipeline> SurfacePipelines::update(const std::vector<Look>& looks, const Defines& scene) {
    if (scene != scene_) {
        scene_ = scene;
        pipelines_.clear();
    }
    std::vector<gpu::Pipeline> made;
    for (std::size_t i = pipelines_.size(); i < looks.size() * 2; ++i) {
        made.push_back(device_.create_pipeline(surface_pipeline_desc(looks[i / 2], i % 2 == 1, scene)));
        pipelines_.emplace_back(device_, made.back());
    }
    return made;
}

}  // namespace helio
