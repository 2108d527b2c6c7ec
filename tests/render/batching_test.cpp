#include "engine/render/batching.h"

#include <set>

#include "engine/world/hierarchy.h"
#include "tests/support/play.h"

namespace helio {
namespace {

const char* const kMixed = R"(
camera: {position: [0, 0, 20], look_at: [5, 3, 0], far: 60}
materials: {flat: {shading: unlit}, paint: {count: 5}}
meshes: {aside: {vertices: [[7, 0, 0], [8, 0, 0], [8, 1, 0]]}}
prefabs:
  thing:
    count: 1500
    position: {random: {min: [-50, -50, -50], max: [50, 50, 50]}}
    rotation: {random: {min: [0, 0, 0], max: [360, 360, 360]}}
entities:
  - {prefab: thing, mesh: cube, tags: plain}
  - {prefab: thing, mesh: sphere, material: paint, scale: {random: {min: [-3, 1, 1], max: [3, 2, 2]}}}
  - {prefab: thing, mesh: aside, material: flat}
  - {prefab: thing, scale: 2, children: [{mesh: cone, position: [3, 0, 0], scale: [-1, 1, 1]}]})";

struct Instance {
    Affine matrix;
    std::uint32_t material;
    std::uint32_t first_index;
    bool mirrored;
};

std::vector<Instance> drawn_instances(World& world, const View& view) {
    auto& looks = world.resources.get<Looks>();
    looks.update(world.resources.get<Materials>());
    world.resources.get<Meshes>().settle(world.jobs, false);
    const std::vector<DrawableChunk> drawables = find_drawables(world);
    VisibleSet visible;
    for (int round = 0; round < 3; ++round) cull(world, drawables, view, visible);  // later ones go by boxes
    Batches batches = make_batches(world, visible, view, {});
    cut_into_parts(batches.opaque);
    const std::size_t count = batches.instances;
    std::vector<Vec4> rows(count * 3);
    std::vector<std::uint32_t> materials(count);
    write_instances(world, visible, {{rows.data(), &rows[count], &rows[2 * count]}, materials.data()});

    std::vector<Instance> drawn;
    for (const Batch& batch : batches.opaque) {
        for (const gpu::DrawCommand& command : batch.commands) {
            for (std::size_t i = command.first_instance; i < command.first_instance + command.instance_count; ++i) {
                drawn.push_back({{{rows[i], rows[count + i], rows[2 * count + i]}},
                                 materials[i],
                                 command.first_index,
                                 batch.variant.mirrored});
                EXPECT_TRUE(looks.all()[looks.ids()[materials[i]]] == batch.variant.look);
            }
        }
    }
    EXPECT_EQ(drawn.size(), count);
    return drawn;
}

bool has_vertex_in_view(const Geometry& mesh, const Affine& matrix, const Mat4& view_projection) {
    return std::any_of(mesh.positions.begin(), mesh.positions.end(), [&](const Vec3& position) {
        const Vec4 clip = view_projection * Vec4(matrix.transform_point(position), 1);
        return std::abs(clip.x) < clip.w && std::abs(clip.y) < clip.w && clip.z > 0 && clip.z < clip.w;
    });
}

TEST(Batching, EverythingInViewIsDrawnOnceAsItself) {
    for (const char* lens : {"camera.orthographic=0", "camera.orthographic=40"}) {
        Play play(kMixed, {lens}, 4);
        World& world = play.world();
        const View view = *main_view(world, {160, 90});
        const std::vector<Instance> drawn = drawn_instances(world, view);
        const auto& meshes = world.resources.get<Meshes>();
        std::size_t in_view = 0;
        for (const Chunk& chunk : world.entities.chunks(Query::with<MeshRef>())) {
            for (const Entity entity : chunk.entities()) {
                const Affine matrix = world_transform(world.entities, entity);
                const MeshRef mesh = *world.entities.find<MeshRef>(entity);
                if (!has_vertex_in_view(meshes[mesh].data->geometry, matrix, view.view_projection())) continue;
                ++in_view;
                const auto is_it = [&](const Instance& instance) {
                    return instance.matrix.translation() == matrix.translation();
                };
                ASSERT_EQ(std::count_if(drawn.begin(), drawn.end(), is_it), 1);
                const Instance& instance = *std::find_if(drawn.begin(), drawn.end(), is_it);
                EXPECT_LT(glm::distance(instance.matrix.transform_point({1, 2, 3}), matrix.transform_point({1, 2, 3})),
                          1e-3);
                EXPECT_EQ(instance.material,
                          chunk.has<MaterialRef>() ? world.entities.find<MaterialRef>(entity)->id : 0);
                EXPECT_EQ(instance.first_index, meshes[mesh].data->first_index);
                EXPECT_EQ(instance.mirrored, matrix.mirrors());
            }
        }
        EXPECT_GT(in_view, 500);
        EXPECT_LT(drawn.size(), in_view * 5 / 4);
    }
}

TEST(Batching, NearInstancesComeFirst) {
    Play play(
        "camera: {position: [0, 0, 0]}\nentities: [{mesh: cube, count: 5000, position: {random: {min: [0, 0, -100], "
        "max: [0, 0, -200]}}}]");
    const std::vector<Instance> drawn = drawn_instances(play.world(), *main_view(play.world(), {64, 64}));
    ASSERT_EQ(drawn.size(), 5000);
    for (std::size_t i = 0; i + 1000 < drawn.size(); ++i)
        ASSERT_GT(drawn[i].matrix.translation().z, drawn[i + 1000].matrix.translation().z);
}

}  // namespace
}  // namespace helio
