#include "engine/render/material_reader.h"

#include <cmath>

#include "engine/core/random.h"

namespace helio {

static Type describe(Tag<Shading>) {
    return choice<Shading>("shading", {"pbr", "phong", "unlit"});
}

Type describe(Tag<Material>) {
    return record<Material>(
        "material",
        field("shading", &Material::shading, "How it reflects light: metallic-roughness, Blinn-Phong, or not at all."),
        field("color", &Material::color, "The surface's own colour."),
        field("metallic", &Material::metallic, "For `pbr`: 1 is bare metal.").between(0, 1),
        field("roughness", &Material::roughness, "For `pbr`: 0 is a mirror, 1 is matte.").between(0, 1),
        field("specular", &Material::specular, "For `phong`: the highlight's strength or colour. 0 is matte."),
        field("shininess", &Material::shininess, "For `phong`: higher makes the highlight smaller.").at_least(0),
        field("emissive", &Material::emissive, "Light that it gives off itself. It lights nothing else."),
        field("two_sided", &Material::two_sided, "Draws the backs of triangles too."));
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

MaterialRange add_variants(Materials& materials, const Patch& patch, std::uint32_t count) {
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
    reader.read(type_of<Material>(), entry, patch);
    auto& materials = reader.resources().get<Materials>();
    materials.named[entry.key] = add_variants(materials, patch, static_cast<std::uint32_t>(variants.count));
}

void read_section(Reader& reader, const Node& section) {
    if (!reader.expect_map(section, "material name")) return;
    for (const Node& entry : section.children) read_named(reader, entry);
}

std::optional<MaterialRange> find_named(Reader& reader, const std::string& name, const Location& where) {
    const auto& named = reader.resources().get<Materials>().named;
    if (const auto found = named.find(name); found != named.end()) return found->second;
    std::vector<std::string_view> known;
    for (const auto& [other, range] : named) known.emplace_back(other);
    std::sort(known.begin(), known.end());
    reader.unknown(where, "material", name, known);
    return std::nullopt;
}

/// Each material as the timeline's changes so far leave it, for foreseeing the looks that they lead to.
struct ChangedMaterials {
    std::unordered_map<std::uint32_t, Material> by_first_id;
};

Change read_change(Reader& reader, const Node& section) {
    auto& materials = reader.resources().get<Materials>();
    std::vector<std::pair<MaterialRange, Patch>> changes;
    for (const Node& entry : reader.expect_map(section, "material name") ? section.children : std::span<const Node>()) {
        const std::optional<MaterialRange> range = find_named(reader, entry.key, entry.key_where);
        if (!range) continue;
        const Reader::Scope scope(reader, entry.key);
        Material alone = materials[{range->first}];
        Material& in_turn =
            reader.resources().get<ChangedMaterials>().by_first_id.try_emplace(range->first, alone).first->second;
        Patch& patch = changes.emplace_back(*range, Patch::of(alone)).second;
        reader.read_change(type_of<Material>(), entry, patch);
        for (Material* changed : {&alone, &in_turn}) {
            patch.apply(changed, 0);
            materials.foresee(Look::of(*changed));
        }
    }
    return [changes, copies = std::uint64_t{0}](World& world) mutable {
        auto& current = world.resources.get<Materials>();
        for (const auto& [range, patch] : changes) {
            for (std::uint32_t id = range.first; id < range.first + range.count; ++id) {
                Material material = current[{id}];
                patch.apply(&material, copies++);
                current.set({id}, material);
            }
        }
    };
}

void read_in_place(Reader& reader, const Node& node, MaterialRef& ref) {
    Patch patch = Patch::of(Material{});
    reader.read(type_of<Material>(), node, patch);
    const double copies = patch.is_random() ? std::min(reader.copies(), kMostVariantsInPlace) : 1;
    const MaterialRange range =
        add_variants(reader.resources().get<Materials>(), patch, static_cast<std::uint32_t>(copies));
    reader.note_random(&ref, sizeof ref, {}, [range](void* value, std::uint64_t copy) {
        static_cast<MaterialRef*>(value)->id = range.first + static_cast<std::uint32_t>(copy % range.count);
    });
}

void read_ref(Reader& reader, const Node& node, MaterialRef& ref) {
    if (node.is_map()) return read_in_place(reader, node, ref);
    if (!node.is_scalar()) return reader.expected(node, "a material's name, or a map of material keys");
    const std::optional<MaterialRange> range = find_named(reader, node.text, node.where);
    if (!range) return;
    reader.note_random(&ref, sizeof ref, Hash().add(node.text),
                       [among = *range, stream = reader.new_stream()](void* value, std::uint64_t copy) {
                           static_cast<MaterialRef*>(value)->id =
                               among.first + Random::at(stream, copy).below(among.count);
                       });
}

}  // namespace

Type describe(Tag<MaterialRef>) {
    return custom("name or [material](#material)",
                  R"({"anyOf": [{"type": ["string", "number"]}, {"$ref": "#/definitions/material"}]})", read_ref);
}

void add_materials(Registry& registry) {
    static const Type section_type = map_of(named_material_type());
    registry.add_section({"materials", "What surfaces look like.", &section_type, read_section, read_change});
    registry.add_component<MaterialRef>("material", "What the entity's mesh looks like. Plain white if left out.");
}

}  // namespace helio
