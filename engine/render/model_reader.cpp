#include "engine/render/model_reader.h"

#include <fmt/format.h>

#include "engine/assets/plants.h"
#include "engine/core/log.h"
#include "engine/core/text.h"
#include "engine/render/material_reader.h"
#include "engine/schema/json.h"
#include "engine/world/generated.h"

namespace helio {

static Type describe(Tag<PlantKind>) {
    return choice<PlantKind>("plant", {"conifer", "broadleaf", "birch", "bush", "grass", "rock"});
}

static Type describe(Tag<Plant>) {
    return record<Plant>("plant", field("kind", &Plant::kind, "What grows. Trees are about ten metres tall."),
                         field("seed", &Plant::seed, "Decides its shape."))
        .with_shorthand("kind");
}

namespace {

/// A model file or a plant. Its triangles and pictures are stored once, however it is used.
struct Source {
    Asset<Model> asset;
    FileName file;
    std::optional<Mesh> mesh;  // once loaded
    std::vector<Material> materials;
    std::vector<std::string> material_names;
};

/// A change to one of a model's materials.
struct Override {
    Mention name;
    std::optional<MaterialRef> replacement;
    Patch patch = Patch::of(Material{});
};

struct ModelLibrary {
    std::deque<Source> sources;
    std::vector<std::vector<Override>> overrides{1};
    std::unordered_map<std::string, std::uint32_t> overrides_by_text;  // of what scripts wrote
    std::map<std::pair<std::uint32_t, std::uint32_t>, MeshRef> uses;
};

/// The number in Materials of one of a model's pictures, or 0 if it is missing.
std::uint32_t adopt_picture(Reader& reader, const Source& source, std::size_t picture) {
    const Model::Picture& wanted = source.asset.get().pictures[picture];
    if (wanted.path.empty() && wanted.bytes.empty()) return 0;
    if (!wanted.path.empty()) reader.diagnostics().on_file(wanted.path);
    auto& materials = reader.resources().get<Materials>();
    const Asset<Hashed<Image>> image =
        request_image(reader.resources().get<Loader>(), source.file.path, source.asset, picture);
    const std::uint32_t number = materials.add_image(image);
    reader.defer([&reader, &materials, image, number, where = source.file.where] {
        reader.resources().get<Loader>().wait();
        try {
            reader.note_value(nullptr, 0, Hash(image.get().hash));
        } catch (const InputError& failure) {
            reader.diagnostics().defect(where, failure.what());
            materials.drop_image(number);
        }
    });
    return number;
}

std::string describe_contents(const std::string& name, const Model& model) {
    std::vector<std::string> clips;
    for (const Rig::Clip& clip : model.rig.clips) clips.push_back(clip.name);
    const auto& [center, radius] = model.rest_bounds;
    return fmt::format("{} reaches {:.3g} m around [{:.3g}, {:.3g}, {:.3g}]; materials: {}; clips: {}", name, radius,
                       center.x, center.y, center.z, fmt::join(model.material_names, ", "), fmt::join(clips, ", "));
}

void adopt(Reader& reader, Source& source, const Model& model) {
    constexpr std::size_t kMostMaterials = 1 << 16;  // what a vertex has room for
    const std::string name = source.file.path.string();
    if (model.materials.size() > kMostMaterials)
        throw InputError("{} has more than {} materials", name, kMostMaterials);
    for (const std::string& file : model.missing)
        reader.diagnostics().defect(source.file.where, fmt::format("{} names '{}', which is missing", name, file));
    for (const std::string& what : model.unsupported)
        log::warning("{} is drawn without {}, which is not supported", printable(name), printable(what));
    reader.note_value(nullptr, 0, Hash(model.content_hash));

    for (const char* ending : {".bin", ".mtl"})
        reader.diagnostics().on_file(std::filesystem::path(name).replace_extension(ending));
    std::vector<std::uint32_t> images{0};
    for (std::size_t i = 0; i < model.pictures.size(); ++i) images.push_back(adopt_picture(reader, source, i));
    source.materials = model.materials;
    for (Material& material : source.materials) {
        for (const auto map : kEveryMap) (material.*map).image = images.at((material.*map).image);
    }
    source.material_names = model.material_names;
    source.mesh = reader.resources().get<Meshes>().use_of(model.geometry, model.rig);
    source.mesh->bounds = model.moving_bounds;
    source.mesh->rest_bounds = model.rest_bounds;
    if (source.file.path.has_extension()) log::debug("{}", printable(describe_contents(name, model)));
    source.asset = {};
}

void choose_source(Reader& reader, const Asset<Model>& asset, const FileName& file, std::uint32_t& number) {
    std::deque<Source>& sources = reader.resources().get<ModelLibrary>().sources;
    const auto known = std::find_if(sources.begin(), sources.end(), [&](const Source& source) {
        return source.asset == asset || source.file.path == file.path;
    });
    number = static_cast<std::uint32_t>(known - sources.begin()) + 1;
    if (known == sources.end()) {
        Source& source = sources.emplace_back(Source{asset, file});
        when_loaded(reader, file.where, asset,
                    [&reader, &source](const Model& model) { adopt(reader, source, model); });
    }
    reader.note_value(&number, sizeof number, Hash().add(number));
}

void read_file_source(Reader& reader, const Node& node, std::uint32_t& number) {
    FileName file;
    reader.read(node, file);
    if (file) choose_source(reader, request_model(reader.resources().get<Loader>(), file.path), file, number);
}

void read_plant_source(Reader& reader, const Node& node, std::uint32_t& number) {
    Plant plant;
    reader.read(node, plant);
    const std::string name = fmt::format("{} {}", type_of<PlantKind>().show(&plant.kind), plant.seed);
    if (!admit_generated(reader, node.where, name, 2e6)) return;
    const auto grow = [plant](const Loader::Cancelled&) { return grow_plant(plant); };
    choose_source(reader, reader.resources().get<Loader>().load<Model>(name, Loader::Priority::high, grow),
                  {name, node.where}, number);
}

void read_overrides(Reader& reader, const Node& node, std::uint32_t& number) {
    if (!reader.expect_map(node, "material name")) return;
    auto& library = reader.resources().get<ModelLibrary>();
    const std::string text = reader.reads_files ? "" : to_json(node);
    if (const auto known = library.overrides_by_text.find(text); known != library.overrides_by_text.end()) {
        number = known->second;
        return reader.note_place(&number, sizeof number);
    }

    std::vector<Override> overrides;
    for (const Node& entry : node.children) {
        const Reader::Scope scope(reader, entry.key);
        Override& change = overrides.emplace_back(Override{{entry.key, entry.key_where}});
        entry.is_map() ? reader.read(type_of<Material>(), entry, change.patch)
                       : reader.read(entry, change.replacement.emplace());
    }
    number = static_cast<std::uint32_t>(library.overrides.size());
    library.overrides.push_back(std::move(overrides));
    if (!text.empty()) library.overrides_by_text[text] = number;
    reader.note_value(&number, sizeof number, {});
}

/// Gives a use of a model its own run of materials.
Mesh dress(Reader& reader, const Source& source, const std::vector<Override>& overrides) {
    auto& materials = reader.resources().get<Materials>();
    Mesh mesh = *source.mesh;
    mesh.first_material = materials.size();
    for (const Material& material : source.materials) materials.add(material);

    const std::vector<std::string>& names = source.material_names;
    for (const Override& change : overrides) {
        if (std::find(names.begin(), names.end(), change.name.text) == names.end()) {
            reader.unknown(change.name.where, "material of this model", change.name.text, {names.begin(), names.end()});
        }
        for (std::uint32_t slot = 0; slot < names.size(); ++slot) {
            if (names[slot] != change.name.text) continue;
            Material& material = materials.edit({*mesh.first_material + slot});
            if (change.replacement) material = materials[*change.replacement];
            change.patch.apply(&material, 0);
        }
    }
    return mesh;
}

void check_clip(Reader& reader, const ModelRef& model, const Location& where) {
    const Source& source = reader.resources().get<ModelLibrary>().sources[model.source - 1];
    const Mention name{reader.resources().get<Labels>()[model.animation], where};
    if (!source.mesh || name.text == "none") return;
    std::vector<std::string_view> known{"none"};
    for (const Rig::Clip& clip : source.mesh->data->rig.clips) known.emplace_back(clip.name);
    if (std::find(known.begin(), known.end(), name.text) == known.end())
        reader.unknown(name.where, "animation", name.text, known);
}

void read_model(Reader& reader, const Node& node, void* value, const Range& /*range*/) {
    auto& model = *static_cast<ModelRef*>(value);
    if (!reader.succeeds([&] { reader.read_fields(type_of<ModelRef>(), node, value); })) return;
    if (model.source == 0) return reader.error(node.where, "a model needs a 'file' or a 'plant'");
    if (model.animation)
        reader.defer([&reader, model, where = place_of(node, "animation")] { check_clip(reader, model, where); });
    if (node.is_map() && node.find("file") == nullptr && node.find("plant") == nullptr &&
        node.find("materials") == nullptr && node.find(Node::kLoneValue) == nullptr)
        return;

    auto& library = reader.resources().get<ModelLibrary>();
    auto& meshes = reader.resources().get<Meshes>();
    const auto [use, is_new] = library.uses.try_emplace({model.source, model.overrides});
    if (is_new) use->second = meshes.reserve();
    model.mesh = use->second;
    reader.note_value(&model.mesh, sizeof model.mesh, {});
    if (!is_new) return;
    reader.defer([&reader, &library, &meshes, model] {
        const Source& source = library.sources[model.source - 1];
        if (source.mesh) meshes.set(model.mesh, dress(reader, source, library.overrides[model.overrides]));
    });
}

}  // namespace

Type describe(Tag<ModelRef>) {
    static const Type file = custom("path", R"({"type": "string"})", read_file_source);
    static const Type plant = indirect(type_of<Plant>(), read_plant_source);
    static const Type overrides = indirect(map_of(type_of<MaterialRef>()), read_overrides);
    Type type = record<ModelRef>(
        "model",
        Field{"file", "glTF, GLB, OBJ, FBX, Collada, 3DS, MD5, BLEND, PLY or STL.", &file, offsetof(ModelRef, source)},
        Field{"plant", "A generated model instead.", &plant, offsetof(ModelRef, source)},
        Field{"materials",
              "Changes its materials, by their names in the file. A name replaces one; a map changes those keys.",
              &overrides, offsetof(ModelRef, overrides)},
        field("animation", &ModelRef::animation, "The clip to play, or `none`. Its first if left out."),
        field("time", &ModelRef::time, "How far the clip has played."),
        field("speed", &ModelRef::speed, "Of the clip. Below 0 it plays backwards."),
        field("loop", &ModelRef::loop, "Starts the clip again at its end."));
    type.read = read_model;
    return type.with_shorthand("file");
}

MeshRef read_mesh_file(Reader& reader, const FileName& file) {
    auto& meshes = reader.resources().get<Meshes>();
    const MeshRef mesh = meshes.reserve();
    when_loaded(reader, file.where, request_model(reader.resources().get<Loader>(), file.path),
                [&reader, &meshes, mesh](const Model& model) {
                    meshes.set(mesh, meshes.use_of(model.rig.clips.empty() ? model.geometry
                                                                           : at_rest(model.geometry, model.rig)));
                    reader.note_value(nullptr, 0, Hash(model.content_hash));
                });
    return mesh;
}

}  // namespace helio
