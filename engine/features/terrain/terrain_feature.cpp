#include "engine/features/terrain/terrain_feature.h"

#include "engine/core/noise.h"
#include "engine/render/settings.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

/// Normals, and in alpha some noise that makes the borders of layers ragged.
Image draw_normals(const Raster<float>& grid, const Vec2& cell, Jobs& jobs) {
    constexpr int kPeriod = 32;
    const Raster<float> noise = draw_raster<float>(
        {256, 256}, [](const Vec2& place) { return fractal_noise(place * float{kPeriod}, 3, 2, kPeriod); });
    const int width = grid.size.width;
    const int height = grid.size.height;
    Image normals(grid.size);
    jobs.for_each(static_cast<std::size_t>(height), [&](std::size_t row) {
        const int y = static_cast<int>(row);
        const int above = std::max(y - 1, 0);
        const int below = std::min(y + 1, height - 1);
        for (int x = 0; x < width; ++x) {
            const int left = std::max(x - 1, 0);
            const int right = std::min(x + 1, width - 1);
            const Vec2 fall = Vec2(grid.at(left, y) - grid.at(right, y), grid.at(x, above) - grid.at(x, below)) /
                              (cell * Vec2(right - left, below - above));
            const Vec3 normal = glm::normalize(Vec3(fall, 1));
            normals.at(x, y) =
                Vec4(normal * Vec3(127, 127, 255), glm::clamp(noise.at(x % 256, y % 256) * 200, -127.0f, 127.0f)) +
                Vec4(127.5f, 127.5f, 0.5f, 127.5f);
        }
    });
    return normals;
}

Vec2 cell_of(const HeightField& field, Size samples) {
    const Mat4 from_grid = field.from_grid(samples);
    return Vec2(from_grid[0].x, from_grid[2].z) / from_grid[1].y;
}

shader::TerrainLayerData pack_layer(const TerrainLayer& layer, const Material& material, float array_layer) {
    // A limit at the end of its range is no limit, and so has no border to blend.
    const GroundLimits& limits = layer.limits;
    return {Vec4(material.color.linear(), material.roughness),
            Vec4(limits.min_height, limits.max_height, limits.min_slope > 0 ? limits.min_slope : -1e9f,
                 limits.max_slope < 90 ? limits.max_slope : 1e9f),
            Vec4(1 / layer.height_blend, 1 / layer.slope_blend, 0, 0), Vec4(material.texture.scale, array_layer, 0)};
}

}  // namespace

TerrainFeature::Relief::Relief(RenderContext& context, const Raster<float>& grid, const HeightField& field)
    : tree(grid, context.world.jobs),
      cell(cell_of(field, grid.size)),
      heights(context.device, grid, gpu::Format::r32f, {.nearest = true}),
      normals(context.device, draw_normals(grid, cell, context.world.jobs), gpu::Format::rgba8, {.mipmaps = true}) {}

TerrainFeature::TerrainFeature(RenderContext& context)
    : context_(context), corners_(context.device), indices_(context.device) {
    // One more ring of cells all round is the skirt: its outer corners lie under the edge.
    constexpr std::uint32_t kSide = TERRAIN_PATCH + 3;
    std::vector<Vec3> corners;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t i = 0; i < kSide * kSide; ++i) {
        const Vec2 place = Vec2(i % kSide, i / kSide) - 1.0f;
        const Vec2 inside = glm::clamp(place, 0.0f, float{TERRAIN_PATCH});
        corners.emplace_back(inside, place == inside ? 0 : 1);
        if (place.x <= TERRAIN_PATCH && place.y <= TERRAIN_PATCH)
            indices.insert(indices.end(), {i, i + kSide, i + 1, i + 1, i + kSide, i + kSide + 1});
    }
    corners_.make_room(corners.size());
    corners_.write(0, corners);
    indices_.make_room(indices.size());
    indices_.write(0, indices);
    index_count_ = static_cast<std::uint32_t>(indices.size());
}

TerrainFeature::Placed TerrainFeature::place(const HeightField& field, MaterialRef material, const Mat4& transform) {
    Resources& resources = context_.world.resources;
    const Raster<float>& grid = field.heights.in(resources).get().content;
    const Relief& relief = reliefs_.try_emplace(field.heights.id, context_, grid, field).first->second;
    const auto& materials = resources.get<Materials>();
    Placed made{&relief,
                {transform * field.from_grid(grid.size), Vec4(grid.size.width - 1, grid.size.height - 1, relief.cell)},
                materials[material].shading};

    std::vector<TerrainLayer> layers{{material}};
    if (const TerrainLayers more{field.layers})
        layers.insert(layers.end(), more.in(resources).begin(), more.in(resources).end());
    for (const TerrainLayer& layer : layers) {
        const Material& own = materials[layer.material];
        const TextureLayout::Place map = resources.get<Looks>().textures().place(used_maps(own)[MAP_COLOR].use());
        made.groups.at(made.layers) = map.group;
        made.data.layers[made.layers++] = pack_layer(layer, own, map.layer);
    }
    return made;
}

void TerrainFeature::prepare() {
    context_.profiler.measure(Work::prepare, "terrain", [&] {
        World& world = context_.world;
        placed_.clear();
        Hash hash;
        for (const Chunk& chunk : world.entities.chunks(Query::with<HeightField, Position, Rotation, Scale>())) {
            for (std::size_t i = 0; i < chunk.size(); ++i) {
                const HeightField& field = chunk.read<HeightField>()[i];
                const MaterialRef material = chunk.has<MaterialRef>() ? chunk.read<MaterialRef>()[i] : MaterialRef();
                const Placed& made = placed_.emplace_back(
                    place(field, material, world_transform(world.entities, chunk.entities()[i]).matrix()));
                hash.add(field.heights.id)
                    .add(static_cast<int>(made.shading))
                    .add_bytes(std::as_bytes(std::span(&made.data, 1)))
                    .add_bytes(std::as_bytes(std::span(made.groups)));
            }
        }
        if (std::exchange(placed_hash_, hash.value()) != hash.value()) context_.revise();
    });
}

gpu::Pipeline TerrainFeature::pipeline(const Placed& terrain, Purpose purpose) {
    int maps = 0;
    for (int i = 0; i < terrain.layers; ++i) maps |= terrain.groups.at(i) != 0 ? 1 << i : 0;
    const bool mirrored = glm::determinant(terrain.data.to_world) < 0;
    const Defines own = purpose == Purpose::depth ? Defines{{"DEPTH_ONLY", 1}}
                                                  : Defines{{"SHADING", static_cast<int>(terrain.shading)},
                                                            {"MATTE", 1},
                                                            {"IS_TERRAIN", 1},
                                                            {"LAYERS", terrain.layers},
                                                            {"MAP_MASK", maps}};
    return context_.pipeline(fmt::format("terrain {} {} {} {} {}", static_cast<int>(purpose),
                                         static_cast<int>(terrain.shading), terrain.layers, maps, mirrored),
                             [&](Defines defines) {
                                 defines.insert(own.begin(), own.end());
                                 return gpu::PipelineDesc{.vertex = shader_source("terrain.vert", defines),
                                                          .fragment = shader_source("terrain.frag", defines),
                                                          .streams = {{sizeof(Vec3)}, {sizeof(TerrainPatch), true}},
                                                          .attributes = {{.location = 0, .stream = 0, .components = 3},
                                                                         {.location = 1, .stream = 1}},
                                                          .cull = gpu::Cull::back,
                                                          .clockwise = mirrored,
                                                          .depth_test = true,
                                                          .depth_write = true};
                             });
}

void TerrainFeature::add_surfaces(const View& view, Purpose purpose, gpu::UploadRing& ring,
                                  std::vector<DrawCall>& calls) {
    const float most_pixels = context_.world.resources.get<RenderSettings>().lod ? 1 : 0;
    for (const Placed& terrain : placed_) {
        const std::vector<TerrainPatch> patches =
            context_.priming ? std::vector<TerrainPatch>(1)
                             : terrain.relief->tree.select(terrain.data.to_world, view, most_pixels);
        if (patches.empty()) continue;
        DrawCall call{
            .pipeline = pipeline(terrain, purpose),
            .input = {.streams = {corners_.range(), ring.push(std::span(patches))}, .indices = indices_.range().buffer},
            .textures = {terrain.relief->heights.at(SLOT_OWN), terrain.relief->normals.at(SLOT_OWN + 1)},
            .object = ring.push_one(terrain.data),
            .commands = ring.push_one(gpu::DrawCommand{index_count_, static_cast<std::uint32_t>(patches.size())}),
            .triangles = patches.size() * index_count_ / 3};
        for (int i = 0; i < terrain.layers; ++i) {
            if (terrain.groups.at(i) != 0)
                call.textures.push_back(context_.materials.group(terrain.groups.at(i), SLOT_MAPS + i));
        }
        calls.push_back(std::move(call));
    }
}

}  // namespace helio
