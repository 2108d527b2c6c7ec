#include "engine/render/surface_pipelines.h"

#include "engine/render/gpu_meshes.h"
#include "engine/render/model.h"
#include "engine/world/census.h"

namespace helio {
namespace {

static_assert(SHADING_PBR == static_cast<int>(Shading::pbr) && SHADING_PHONG == static_cast<int>(Shading::phong) &&
              SHADING_UNLIT == static_cast<int>(Shading::unlit));
static_assert(ALPHA_OPAQUE == static_cast<int>(Alpha::opaque) && ALPHA_CUTOUT == static_cast<int>(Alpha::cutout) &&
              ALPHA_BLEND == static_cast<int>(Alpha::blend));

void add_vertex_layout(const Variant& variant, bool detailed, gpu::PipelineDesc& desc) {
    using enum gpu::AttributeType;
    desc.streams = {{sizeof(GpuVertex)},     {sizeof(Vec4), true},         {sizeof(Vec4), true},
                    {sizeof(Vec4), true},    {sizeof(MaterialRef), true},  {sizeof(GpuVertexDetail)},
                    {sizeof(GpuVertexSkin)}, {sizeof(std::uint32_t), true}};
    const auto add = [&](bool wanted, std::initializer_list<gpu::Attribute> attributes) {
        if (wanted) desc.attributes.insert(desc.attributes.end(), attributes);
    };
    const bool shaded = variant.purpose == Purpose::color || variant.look.alpha == Alpha::cutout;
    add(true, {{IN_POSITION, kVertexStream, float32, 3, offsetof(GpuVertex, position)},
               {IN_ROW, kRowStream},
               {IN_ROW + 1, kRowStream + 1},
               {IN_ROW + 2, kRowStream + 2}});
    add(shaded, {{IN_NORMAL, kVertexStream, snorm16, 3, offsetof(GpuVertex, normal)},
                 {IN_MATERIAL, kMaterialStream, uint32, 1}});
    add(variant.slotted, {{IN_SLOT, kVertexStream, uint16, 1, offsetof(GpuVertex, slot)}});
    add(detailed, {{IN_UVS, kDetailStream, float32, 4, offsetof(GpuVertexDetail, uvs)},
                   {IN_TANGENT, kDetailStream, snorm16, 4, offsetof(GpuVertexDetail, tangent)},
                   {IN_COLOR, kDetailStream, unorm16, 4, offsetof(GpuVertexDetail, color)}});
    add(variant.posed, {{IN_JOINTS, kSkinStream, uint32, 4, offsetof(GpuVertexSkin, joints)},
                        {IN_WEIGHTS, kSkinStream, unorm16, 4, offsetof(GpuVertexSkin, weights)},
                        {IN_MORPHS, kSkinStream, uint32, 2, offsetof(GpuVertexSkin, morphs)},
                        {IN_POSE, kPoseStream, uint32, 1}});
}

}  // namespace

gpu::PipelineDesc surface_pipeline_desc(const Variant& variant, Defines scene, const Materials& materials) {
    const Look& look = variant.look;
    int maps = 0;
    for (std::size_t i = 0; i < MAPS; ++i) maps |= look.groups[i] != 0 ? 1 << i : 0;
    const bool depth_only = variant.purpose == Purpose::depth || variant.step == DrawStep::marking;
    if (variant.step != DrawStep::marking) scene["MULTISAMPLED"] = 0;
    scene.insert({{"SHADING", static_cast<int>(look.shading)},
                  {"ALPHA", static_cast<int>(look.alpha)},
                  {"MATTE", look.matte},
                  {"TWO_SIDED", look.two_sided},
                  {"GLOWS", look.glows},
                  {"CUSTOM", look.shader != 0},
                  {"MAP_MASK", maps},
                  {"DEPTH_ONLY", depth_only},
                  {"WAS_MARKED", variant.step == DrawStep::shading},
                  {"POINTS", variant.topology == gpu::Topology::points},
                  {"COLORED", variant.colored},
                  {"POSED", variant.posed},
                  {"SLOTTED", variant.slotted}});

    gpu::PipelineDesc desc{
        .vertex = shader_source("surface.vert", scene),
        .fragment = shader_source("surface.frag", scene,
                                  look.shader != 0 ? materials.shaders.at(look.shader - 1) : SurfaceShader{}),
        .topology = variant.topology,
        .cull = variant.cull,
        .clockwise = variant.mirrored,
        .depth_test = true,
        .depth_equal = variant.step == DrawStep::shading,
        .depth_write = look.alpha != Alpha::blend && variant.step != DrawStep::shading,
        .color_write = !depth_only,
        .blend = look.alpha == Alpha::blend ? gpu::Blend::premultiplied : gpu::Blend::none,
        .alpha_to_coverage = scene["MULTISAMPLED"] == 1};
    add_vertex_layout(variant, maps != 0 || variant.colored || look.shader != 0, desc);
    return desc;
}

std::set<Variant> foreseen_variants(World& world, Purpose purpose) {
    const auto& looks = world.resources.get<Looks>();
    const auto& census = world.resources.get<Census>();
    const bool may_mirror =
        census.most<Scale>([](const Scale& scale) { return glm::any(glm::lessThan(scale.value, Vec3(0))); }) > 0;
    std::set<Variant> variants;
    const auto add = [&](const Look& look, const MeshPart& part, bool posed, bool slotted) {
        const std::optional<Variant> variant = Variant::of(look, part, posed, slotted, purpose);
        for (Variant step : variant ? variant->steps() : std::vector<Variant>()) {
            const bool has_two_passes = look.alpha == Alpha::blend && step.cull == gpu::Cull::none;
            for (const gpu::Cull cull :
                 has_two_passes ? std::vector{step.cull, gpu::Cull::front, gpu::Cull::back} : std::vector{step.cull}) {
                step.cull = cull;
                for (const bool mirrored : {false, may_mirror}) {
                    step.mirrored = mirrored;
                    variants.insert(step);
                }
            }
        }
    };

    // Any look that is not a model's alone may meet any kind of part that takes an entity's material.
    std::map<std::tuple<gpu::Topology, bool, bool, bool>, MeshPart> kinds;
    std::vector<bool> is_own(looks.ids().size());
    for (const Mesh& mesh : world.resources.get<Meshes>().all()) {
        for (const MeshPart& part : mesh.data->geometry.parts) {
            if (!mesh.first_material || census.together<ModelRef, MaterialRef>())
                kinds[{part.topology, part.colored, mesh.is_posed(), part.is_one_face()}] = part;
            if (!mesh.first_material) continue;
            is_own[*mesh.first_material + part.slot] = true;
            add(looks.all()[looks.ids()[*mesh.first_material + part.slot]], part, mesh.is_posed(), true);
        }
    }
    std::vector<bool> is_shared(looks.all().size(), true);
    for (const bool own : {true, false}) {
        for (std::size_t id = 0; id < is_own.size(); ++id) {
            if (is_own[id] == own) is_shared[looks.ids()[id]] = !own;
        }
    }
    for (std::size_t look = 0; look < is_shared.size(); ++look) {
        for (const auto& [kind, part] : kinds) {
            if (is_shared[look]) add(looks.all()[look], part, std::get<2>(kind), false);
        }
    }
    return variants;
}

}  // namespace helio
