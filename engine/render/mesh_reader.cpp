#include "engine/render/mesh_reader.h"

#include "engine/render/model_reader.h"

#include <numeric>

#include "engine/assets/shapes.h"
#include "engine/core/text.h"
#include "engine/schema/json.h"
#include "engine/world/generated.h"

namespace helio {

static Type describe(Tag<Shape>) {
    return choice<Shape>("shape", {"cube", "sphere", "cylinder", "cone", "capsule", "plane", "quad"});
}

namespace {

struct MeshEntry {
    std::optional<Shape> shape;
    FileName file;
    int segments = 32;
    std::vector<Vec3> vertices;
    std::vector<Vec3> normals;
    std::vector<Vec2> uvs;
    std::vector<std::vector<int>> indices;
    bool smooth = false;

    std::vector<std::uint32_t> all_indices() const {
        std::vector<std::uint32_t> all(indices.empty() ? vertices.size() : 0);
        std::iota(all.begin(), all.end(), 0);
        for (const std::vector<int>& group : indices) all.insert(all.end(), group.begin(), group.end());
        return all;
    }
};

std::optional<Conflict> check_mesh(const MeshEntry& entry) {
    const std::size_t count = entry.vertices.size();
    const std::array kinds{entry.shape.has_value(), static_cast<bool>(entry.file), count > 0};
    if (std::count(kinds.begin(), kinds.end(), true) != 1)
        return Conflict{"shape", "a mesh needs one of 'shape', 'file' and 'vertices'"};
    for (const auto& [key, given] : {std::pair{"normals", entry.normals.size()}, std::pair{"uvs", entry.uvs.size()}}) {
        if (given != 0 && given != count)
            return Conflict{key, fmt::format("there are {} {} for {} vertices", given, key, count)};
    }
    for (const std::vector<int>& group : entry.indices) {
        if (group.size() != 1 && group.size() != 3)
            return Conflict{"indices", fmt::format("a triangle has 3 indices, not {}", group.size())};
    }
    const std::vector<std::uint32_t> indices = entry.all_indices();
    if (indices.size() % 3 != 0)
        return Conflict{"indices", fmt::format("{} corners don't make whole triangles", indices.size())};
    for (const std::uint32_t index : indices) {
        if (index >= count)
            return Conflict{"indices",
                            fmt::format("the index {} is beyond the {} vertices, which count from 0", index, count)};
    }
    return std::nullopt;
}

Type describe(Tag<MeshEntry>) {
    return checked(record<MeshEntry>(
                       "mesh",
                       field("shape", &MeshEntry::shape,
                             "A built-in mesh, one metre across. A capsule is two metres tall."),
                       field("file", &MeshEntry::file, "A model file, for its shape alone."),
                       field("segments", &MeshEntry::segments, "Steps around a round shape.").between(3, 1024),
                       field("vertices", &MeshEntry::vertices, "The positions of a mesh of your own."),
                       field("normals", &MeshEntry::normals, "One for each vertex. Computed if left out."),
                       field("uvs", &MeshEntry::uvs, "One for each vertex. [0, 0] is a texture's top left corner."),
                       field("indices", &MeshEntry::indices,
                             "Three for each triangle, anticlockwise from the front, in one list or a list each. "
                             "The vertices in order if left out.")
                           .at_least(0),
                       field("smooth", &MeshEntry::smooth, "Computed normals blend across shared vertices.")),
                   check_mesh)
        .with_shorthand("shape");
}

Geometry build(const MeshEntry& entry) {
    if (entry.shape) return make_shape(*entry.shape, entry.segments);
    Geometry geometry{entry.vertices, entry.normals, entry.uvs, entry.all_indices()};
    if (geometry.normals.empty()) make_normals(geometry, entry.smooth ? 180 : 0);
    return geometry;
}

/// Meshes that are written alike are one mesh, and so are drawn together.
struct MeshesByText : std::unordered_map<std::string, MeshRef> {};

bool is_path(const Node& node) {
    return node.is_scalar() && node.text.find('.') != std::string::npos;
}

MeshRef read_entry(Reader& reader, const Node& node) {
    MeshEntry entry;
    const auto read = [&] { is_path(node) ? reader.read(node, entry.file) : reader.read(node, entry); };
    if (!reader.succeeds(read) || node.kind == Node::Kind::broken) return {};

    auto& meshes = reader.resources().get<Meshes>();
    const std::string text = entry.file ? entry.file.path.string() : to_json(node);
    // A ball is the largest, with its levels of detail and the device's copy.
    const bool is_round = entry.shape == Shape::sphere || entry.shape == Shape::capsule;
    const std::string key = fmt::format("{} {}", text, entry.segments);
    if (is_round && !admit_generated(reader, node.where, key, 100.0 * entry.segments * entry.segments)) return {};
    if (text.find("\"random\"") != std::string::npos) return meshes.add(build(entry));
    const auto [found, is_new] = reader.resources().get<MeshesByText>().try_emplace(text);
    if (is_new) found->second = entry.file ? read_mesh_file(reader, entry.file) : meshes.add(build(entry));
    return found->second;
}

void read_meshes(Reader& reader, const Node& section) {
    if (!reader.expect_map(section, "mesh name")) return;
    for (const Node& entry : section.children) {
        const Reader::Scope scope(reader, entry.key);
        reader.resources().get<Meshes>().named[entry.key] = read_entry(reader, entry);
    }
}

void read_mesh_ref(Reader& reader, const Node& node, MeshRef& ref) {
    if (!node.is_scalar() && !node.is_map()) return reader.expected(node, "a mesh's name, or a map of mesh keys");
    const auto& named = reader.resources().get<Meshes>().named;
    if (const auto found = named.find(node.text); found != named.end()) {
        ref = found->second;
        return reader.note_value(&ref, sizeof ref, Hash().add(node.text));
    }
    std::vector<std::string_view> known = type_of<Shape>().choices;
    if (node.is_map() || is_path(node) || std::find(known.begin(), known.end(), lowercase(node.text)) != known.end()) {
        ref = read_entry(reader, node);
        return reader.note_value(&ref, sizeof ref, {});
    }
    for (const auto& [name, mesh] : named) known.emplace_back(name);
    std::sort(known.begin(), known.end());
    reader.unknown(node.where, "mesh", node.text, known);
}

}  // namespace

Type describe(Tag<MeshRef>) {
    return custom("name or [mesh](#mesh)",
                  R"({"anyOf": [{"type": ["string", "number"]}, {"$ref": "#/definitions/mesh"}]})", read_mesh_ref);
}

void add_meshes(Registry& registry) {
    static const Type section_type = map_of(type_of<MeshEntry>());
    registry.add_section({"meshes", "Shapes to draw, beside the built-in ones.", &section_type, read_meshes});
    registry.add_component<MeshRef>("mesh", "The shape to draw: one of `meshes`, or a built-in one such as `cube`.");
}

}  // namespace helio
