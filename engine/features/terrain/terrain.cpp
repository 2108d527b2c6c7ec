#include "engine/features/terrain/terrain.h"

#include "engine/features/terrain/hills.h"
#include "engine/features/terrain/scatter.h"
#include "engine/features/terrain/terrain_feature.h"
#include "engine/render/material_reader.h"
#include "engine/world/generated.h"

namespace helio {

static std::optional<Conflict> check_limits(const GroundLimits& limits) {
    if (limits.min_height > limits.max_height) return Conflict{"min_height", "'min_height' is above 'max_height'"};
    if (limits.min_slope > limits.max_slope) return Conflict{"min_slope", "'min_slope' is above 'max_slope'"};
    return std::nullopt;
}

Type describe(Tag<GroundLimits>) {
    return checked(
        record<GroundLimits>(
            "limits", field("min_height", &GroundLimits::min_height, "Only on ground at least this high in the world."),
            field("max_height", &GroundLimits::max_height, "And at most this high."),
            field("min_slope", &GroundLimits::min_slope, "Only on ground at least this steep, in degrees.")
                .between(0, 90),
            field("max_slope", &GroundLimits::max_slope, "And at most this steep.").between(0, 90)),
        check_limits);
}

static Type describe(Tag<TerrainLayer>) {
    const Type type = record<TerrainLayer>(
        "layer",
        field("material", &TerrainLayer::material,
              "Its colour, roughness and texture count. A texture's `scale` is repeats a metre."),
        field("height_blend", &TerrainLayer::height_blend, "The metres of height over which it fades in.").above(0),
        field("slope_blend", &TerrainLayer::slope_blend, "The degrees of slope over which it fades in.").above(0));
    return checked<TerrainLayer>(type.with_fields_of(&TerrainLayer::limits),
                                 [](const TerrainLayer& layer) { return check_limits(layer.limits); });
}

static std::optional<Conflict> check_range(const HeightRange& range) {
    if (range.min <= range.max) return std::nullopt;
    return Conflict{"min", fmt::format("'min' must be at most 'max' ({})", range.max)};
}

static Type describe(Tag<HeightRange>) {
    return checked(record<HeightRange>("height", field("min", &HeightRange::min, "Of black, or of the lowest valley."),
                                       field("max", &HeightRange::max, "Of white, or of the highest peak.")),
                   check_range)
        .with_shorthand("max");
}

static Type describe(Tag<Hills>) {
    return record<Hills>(
               "noise", field("seed", &Hills::seed, "Decides the landscape. The scene's seed does if left out."),
               field("samples", &Hills::samples, "Heights along each side.").between(2, 8193),
               field("hills", &Hills::hills, "About how many fit along a side.").between(0.01, 1000),
               field("octaves", &Hills::octaves, "Layers of ever finer detail.").between(1, 12),
               field("basin", &Hills::basin, "Lowers the middle and raises the edges. Below 0 it makes an island.")
                   .between(-10, 10))
        .with_shorthand("seed");
}

namespace {

void read_heightmap(Reader& reader, const Node& node, Kept<Heights>& heights) {
    FileName file;
    reader.read(node, file);
    if (file) keep_once(reader, file.where, request_heights(reader.resources().get<Loader>(), file.path), heights);
}

void read_noise(Reader& reader, const Node& node, Kept<Heights>& heights) {
    Hills hills;
    reader.read(node, hills);
    if (!hills.seed) hills.seed = static_cast<std::int64_t>(reader.seed());
    const std::string key =
        fmt::format("hills {} {} {} {} {}", *hills.seed, hills.samples, hills.hills, hills.octaves, hills.basin);
    // Heights and normals, here and on the device.
    if (!admit_generated(reader, node.where, key, 14.0 * hills.samples * hills.samples)) return;
    const auto draw = [hills](const Loader::Cancelled&) { return Hashed<Raster<float>>{draw_hills(hills)}; };
    keep_once(reader, node.where,
              reader.resources().get<Loader>().load<Hashed<Raster<float>>>(key, Loader::Priority::high, draw), heights);
}

std::optional<Conflict> check_terrain(const HeightField& field) {
    if (field.heights) return std::nullopt;
    return Conflict{"", "a terrain needs a 'heightmap', or 'noise'"};
}

void read_layers(Reader& reader, const Node& node, std::uint32_t& id) {
    if (items_of(node).size() >= MOST_TERRAIN_LAYERS)
        return reader.error(node.where, "a terrain can have at most {} layers", MOST_TERRAIN_LAYERS - 1);
    TerrainLayers layers;
    reader.read(node, layers);
    id = layers.id;
    reader.note_place(&id, sizeof id);
}

}  // namespace

static Type describe(Tag<HeightField>) {
    static const Type heightmap = custom("path", R"({"type": "string"})", read_heightmap);
    static const Type noise = indirect(type_of<Hills>(), read_noise);
    static const Type layers = indirect(type_of<std::vector<TerrainLayer>>(), read_layers);
    return checked(record<HeightField>(
                       "terrain",
                       Field{"heightmap", "A grey picture of 8 or 16 bits. Its top lies at -Z.", &heightmap,
                             offsetof(HeightField, heights)},
                       Field{"noise", "Generated hills instead.", &noise, offsetof(HeightField, heights)},
                       field("size", &HeightField::size, "Along X and Z.").above(0),
                       field("height", &HeightField::height, "The range of its heights."),
                       Field{"layers", "Up to four materials over the entity's own, each over those before it.",
                             &layers, offsetof(HeightField, layers)}),
                   check_terrain)
        .with_shorthand("heightmap");
}

void add_terrain(Registry& registry) {
    registry.add_component<HeightField>("terrain", "Ground, centred on the entity, in the entity's `material`.");
    add_scatter(registry);
    add_render_feature<TerrainFeature>(registry);
}

}  // namespace helio
