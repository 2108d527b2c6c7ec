#include "engine/render/material_reader.h"

#include "engine/core/files.h"
#include "engine/render/material_changes.h"
#include "engine/render/texture_reader.h"
#include "engine/world/loading.h"

#include <cmath>

#include "engine/core/random.h"

namespace helio {

static Type describe(Tag<Shading>) {
    return choice<Shading>("shading", {"pbr", "phong", "unlit"});
}

static Type describe(Tag<Alpha>) {
    return choice<Alpha>("alpha", {"auto", "opaque", "cutout", "blend"});
}

static void read_shader(Reader& reader, const Node& node, Material::Shader& shader) {
    FileName file;
    reader.read(node, file);
    if (!file) return;
    try {
        const std::string text = read_text(file.path, kSourceText);
        if (text.find("paint") == std::string::npos)
            throw InputError("{} must define: void paint(inout Surface surface, float time)", file.path.string());
        std::vector<SurfaceShader>& shaders = reader.resources().get<Materials>().shaders;
        auto known = std::find_if(shaders.begin(), shaders.end(),
                                  [&](const SurfaceShader& other) { return other.text == text; });
        if (known == shaders.end()) known = shaders.insert(known, {file.path, text});
        shader.id = static_cast<std::uint32_t>(known - shaders.begin()) + 1;
        reader.note_value(&shader, sizeof shader, Hash().add(text));
    } catch (const InputError& failure) {
        reader.error(file.where, "{}", failure.what());
    }
}

static Type describe(Tag<Material::Shader>) {
    return custom("path", R"({"type": "string"})", read_shader);
}

/// A map multiplies its factor. Where the factor's default would hide the map, giving the map alone means 1.
static void read_material(Reader& reader, const Node& node, void* value, const Range& /*range*/) {
    auto& material = *static_cast<Material*>(value);
    const auto imply_one = [&](std::string_view map, std::string_view key, auto& factor, const auto& one) {
        if (node.find(map) == nullptr || node.find(key) != nullptr) return;
        factor = one;
        reader.note_value(&factor, sizeof factor, {});
    };
    imply_one("emissive_map", "emissive", material.emissive, LinearColor::gray(1));
    imply_one("specular_map", "specular", material.specular, LinearColor::gray(1));
    imply_one("metallic_roughness_map", "metallic", material.metallic, 1.0f);
    imply_one("metallic_roughness_map", "roughness", material.roughness, 1.0f);
    reader.read_fields(type_of<Material>(), node, value);
}

Type describe(Tag<Material>) {
    Type type = record<Material>(
        "material",
        field("shading", &Material::shading, "How it reflects light: metallic-roughness, Blinn-Phong, or not at all."),
        field("color", &Material::color, "The surface's own colour."),
        field("metallic", &Material::metallic, "For `pbr`: 1 is bare metal.").between(0, 1),
        field("roughness", &Material::roughness, "For `pbr`: 0 is a mirror, 1 is matte.").between(0, 1),
        field("specular", &Material::specular, "For `phong`: the highlight's strength or colour. 0 is matte."),
        field("shininess", &Material::shininess, "For `phong`: higher makes the highlight smaller.").at_least(0),
        field("emissive", &Material::emissive, "Light that it gives off itself. It lights nothing else."),
        field("two_sided", &Material::two_sided, "Draws the backs of triangles too."),
        field("casts_shadows", &Material::casts_shadows, "A blended surface never does."),
        field("opacity", &Material::opacity, "Multiplies the texture's alpha.").between(0, 1),
        field("alpha", &Material::alpha,
              "What alpha does. `auto` blends if `opacity` is below 1, and else ignores it."),
        field("cutoff", &Material::cutoff, "For `cutout`: there are holes where alpha is below this.").between(0, 1),
        field("texture", &Material::texture, "Multiplies `color` and `opacity`."),
        field("metallic_roughness_map", &Material::metallic_roughness_map,
              "For `pbr`: blue multiplies `metallic`, and green `roughness`. They are then 1 if left out."),
        field("specular_map", &Material::specular_map,
              "For `phong`: multiplies `specular`, which is then 1 if left out."),
        field("emissive_map", &Material::emissive_map, "Multiplies `emissive`, which is then 1 if left out."),
        field("normal_map", &Material::normal_map, "Bends the normals. Green points to the picture's top."),
        field("normal_strength", &Material::normal_strength, "How far it bends them."),
        field("occlusion_map", &Material::occlusion_map, "Its red dims ambient and sky light."),
        field("occlusion_strength", &Material::occlusion_strength, "How much it dims them.").between(0, 1),
        field("shader", &Material::shader, "A GLSL file that changes the surface before it is lit."));
    type.read = read_material;
    return type;
}

namespace {

constexpr int kMostVariants = 1'000'000;
constexpr double kMostVariantsInPlace = 65'536;

struct Variants {
    int count = 1;
};

/// A material under `materials`, where it may have a `count`.
const Type& named_material_type() {
    static const Type type = [] {
        Type named = type_of<Material>();
        Field count = field("count", &Variants::count,
                            "Under `materials`: the name stands for this many variants, each with its own "
                            "random values, and each user gets one at random.")
                          .between(1, kMostVariants);
        count.offset = Field::kElsewhere;
        named.fields.push_back(count);
        return named;
    }();
    return type;
}

MaterialRange add_variants(Reader& reader, const Node& node, const Patch& patch, std::uint32_t count) {
    auto& materials = reader.resources().get<Materials>();
    if (reader.is_loose) return {materials.add_loosely(patch.make<Material>(0)).id, 1};
    if (materials.size() + count > Materials::kMost) {
        reader.error(node.where, "this brings the scene above the limit of {} materials", Materials::kMost);
        return {0, 1};
    }
    const MaterialRange range{materials.size(), count};
    for (std::uint32_t copy = 0; copy < count; ++copy) materials.add(patch.make<Material>(copy));
    return range;
}

void read_named(Reader& reader, Node entry) {
    const Reader::Scope scope(reader, entry.key);
    Variants variants;
    if (const Node* count = entry.find("count")) {
        reader.read(*count, variants.count, named_material_type().fields.back().range);
        std::erase_if(entry.children, [](const Node& value) { return value.key == "count"; });
    }
    Patch patch = Patch::of(Material{});
    reader.set_copies(variants.count);
    reader.read(type_of<Material>(), entry, patch);
    reader.set_copies(1);
    reader.resources().get<Materials>().named[entry.key] =
        add_variants(reader, entry, patch, static_cast<std::uint32_t>(variants.count));
}

void read_section(Reader& reader, const Node& section) {
    if (!reader.expect_map(section, "material name")) return;
    for (const Node& entry : section.children) read_named(reader, entry);
}

void read_in_place(Reader& reader, const Node& node, MaterialRef& ref) {
    Patch patch = Patch::of(Material{});
    reader.read(type_of<Material>(), node, patch);
    const double copies = patch.is_random() ? std::min(reader.copies(), kMostVariantsInPlace) : 1;
    const MaterialRange range = add_variants(reader, node, patch, static_cast<std::uint32_t>(copies));
    reader.note_random(&ref, sizeof ref, {}, [range](void* value, std::uint64_t copy) {
        static_cast<MaterialRef*>(value)->id = range.first + static_cast<std::uint32_t>(copy % range.count);
    });
}

void read_ref(Reader& reader, const Node& node, MaterialRef& ref) {
    if (node.is_map()) return read_in_place(reader, node, ref);
    if (!node.is_scalar()) return reader.expected(node, "a material's name, or a map of material keys");
    const std::optional<MaterialRange> range = find_named_material(reader, node.text, node.where);
    if (!range) return;
    reader.note_random(&ref, sizeof ref, Hash().add(node.text),
                       [among = *range, stream = reader.new_stream()](void* value, std::uint64_t copy) {
                           static_cast<MaterialRef*>(value)->id =
                               among.first + Random::at(stream, copy).below(among.count);
                       });
}

}  // namespace

std::optional<MaterialRange> find_named_material(Reader& reader, const std::string& name, const Location& where) {
    const auto& named = reader.resources().get<Materials>().named;
    if (const auto found = named.find(name); found != named.end()) return found->second;
    if (named.empty()) {
        reader.error(where,
                     "unknown material '{}'; name one under 'materials', or write one in place, as in {{color: red}}",
                     name);
        return std::nullopt;
    }
    std::vector<std::string_view> known;
    for (const auto& [other, range] : named) known.emplace_back(other);
    std::sort(known.begin(), known.end());
    reader.unknown(where, "material", name, known);
    return std::nullopt;
}

Type describe(Tag<MaterialRef>) {
    return custom("name or [material](#material)",
                  R"({"anyOf": [{"type": ["string", "number"]}, {"$ref": "#/definitions/material"}]})", read_ref);
}

void add_materials(Registry& registry) {
    static const Type section_type = map_of(named_material_type());
    registry.add_section(
        {"materials", "What surfaces look like.", &section_type, read_section, read_named_material_change});
    registry
        .add_component<MaterialRef>(
            "material",
            "What the entity's mesh, model or terrain looks like. Plain white, or a model's own, if left out.")
        .read_change = read_own_material_change;
}

}  // namespace helio
