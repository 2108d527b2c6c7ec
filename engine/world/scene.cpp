#include "engine/world/scene.h"

#include "engine/schema/documentation.h"
#include "engine/schema/json.h"
#include "engine/schema/yaml.h"
#include "engine/world/camera.h"
#include "engine/world/census.h"
#include "engine/world/timeline_reader.h"

namespace helio {
namespace {

constexpr const char* kDefaultCamera = "{position: [0, 2, 6], look_at: [0, 0, 0]}";

struct Header {
    int version = kSceneVersion;
    std::string name;
    std::int64_t seed = 1;
};

Type describe(Tag<Header>) {
    return record<Header>(
        "scene", field("version", &Header::version, "The version of this format.").between(1, kSceneVersion),
        field("name", &Header::name, "A label for results and the window. The file's name if left out."),
        field("seed", &Header::seed, "Decides every random value."));
}

/// The keys of a scene beside its header, for validation and documentation.
class SceneKeys {
public:
    explicit SceneKeys(const Registry& registry)
        : entity_(entity_record(registry)), main_camera_(entity_), scene_(type_of<Header>()) {
        main_camera_.name = "main-camera";
        main_camera_.shorthand = {};
        std::erase_if(main_camera_.fields, [](const Field& f) { return f.name == "camera" || f.name == "count"; });
        for (Field field : type_of<Camera>().fields) {
            field.offset = Field::kElsewhere;
            main_camera_.fields.push_back(field);
        }
        add("params", "Values to use as `$name` and to change with `--set`.", params_);
        add("include", "Files to merge in. The including file wins.", type_of<std::vector<std::string>>());
        add("camera", "Short for an entity named `camera`, with the keys of its `camera` beside its own.",
            main_camera_);
        for (const Section& section : registry.sections()) add(section.key, section.meaning, *section.type);
        add("prefabs", "Entities to copy.", prefabs_);
        add("entities", "What exists at the start.", type_of<std::vector<EntityNode>>());
        add("timeline", "What happens when.", timeline_type());
    }

    std::array<const Type*, 2> records() const { return {&scene_, &entity_}; }
    std::vector<std::string_view> top_level() const { return scene_.field_names(); }
    std::vector<std::string_view> of_main_camera() const { return main_camera_.field_names(); }

private:
    void add(std::string_view key, std::string_view meaning, const Type& type) {
        scene_.fields.push_back({key, meaning, &type, Field::kElsewhere});
    }

    Type anything_{.name = "value", .json = "{}"};
    Type params_ = map_of(anything_);
    Type prefabs_ = map_of(type_of<EntityNode>());
    Type entity_;
    Type main_camera_;
    Type scene_;
};

void read_sections(Reader& reader, const Registry& registry, const Node& root, Hash& workload) {
    for (const Section& section : registry.sections()) {
        const Node* node = root.find(section.key);
        if (node == nullptr) continue;
        const Reader::Scope scope(reader, section.key);
        section.read(reader, *node);
        const Hash digest = reader.take_digest();
        if (section.is_workload) workload.add(digest.value());
    }
}

/// Reads the listed entities, the camera first, and refuses more than the limit before any is made.
void read_entities(Reader& reader, EntityReader& entities, const Node& root, const Node& camera, Scene& scene) {
    auto& census = scene.resources.get<Census>();
    double total = 0;
    const auto add = [&](const Node& entry) {
        const Blueprint& blueprint = scene.entities.emplace_back(entities.read(entry, EntityReader::Use::listed));
        census.add(blueprint, 1);
        const double before = std::exchange(total, total + blueprint.entity_count());
        if (total > kMostEntities && before <= kMostEntities) {
            reader.error(entry.where, "this brings the scene to {:.0f} entities; the limit is {}", total,
                         kMostEntities);
        }
    };
    if (root.find("camera") != nullptr) add(camera);
    if (const Node* list = root.find("entities")) {
        for (const Node& entry : items_of(*list)) add(entry);
    }
    if (census.most<Camera>() == 0 && !scene.resources.get<Names>().parse("camera")) add(camera);
}

Node camera_entry(Reader& reader, const Node& root, const SceneKeys& keys) {
    const Node* given = root.find("camera");
    Diagnostics& diagnostics = reader.diagnostics();
    Node shorthand = given != nullptr
                         ? *given
                         : parse_yaml(diagnostics.add_source("default camera", {}, kDefaultCamera), diagnostics);

    const std::vector<std::string_view> known = keys.of_main_camera();
    reader.read_fields({.name = "camera"}, shorthand, nullptr, known);
    std::erase_if(shorthand.children,
                  [&](const Node& value) { return std::find(known.begin(), known.end(), value.key) == known.end(); });

    Node entry = expand_camera(shorthand);
    entry.ensure("camera", shorthand.where);
    Node& name = entry.ensure("name", shorthand.where);
    if (name.is_null()) name.assign({.kind = Node::Kind::scalar, .where = shorthand.where, .text = "camera"});
    return entry;
}

}  // namespace

Scene load_scene(const SceneSource& source, const Registry& registry) {
    const SceneKeys keys(registry);
    Diagnostics diagnostics;
    diagnostics.strict = source.strict;
    if (source.on_file) diagnostics.on_file = source.on_file;
    diagnostics.on_file(source.path);
    const Node root = load_document(source, keys.top_level(), diagnostics);

    Scene scene;
    Reader reader(diagnostics, scene.resources);
    Header header;
    reader.read_fields(type_of<Header>(), root, &header, keys.top_level());
    scene.name = header.name.empty() ? source.path.stem().string() : header.name;
    scene.seed = header.seed;
    reader.set_seed(static_cast<std::uint64_t>(header.seed));
    if (const Node* params = root.find("params"); params != nullptr && reader.expect_map(*params, "parameter")) {
        for (const Node& value : params->children) scene.params.emplace_back(value.key, to_json(value));
    }
    reader.take_digest();

    scene.workload.add(header.seed);
    read_sections(reader, registry, root, scene.workload);
    EntityReader entities(reader, registry, root.find("prefabs"));
    const Hash all_prefabs = reader.take_digest();  // otherwise they count where they are used

    const Node camera = camera_entry(reader, root, keys);
    read_entities(reader, entities, root, camera, scene);
    TimelineReader timeline(reader, registry, entities, root.find("timeline"));
    for (Blueprint& blueprint : scene.entities) entities.settle_names(blueprint);
    scene.resources.get<Timeline>().actions = timeline.finish(scene.entities);
    reader.run_deferred();
    if (const auto& prefabs = scene.resources.get<Prefabs>(); prefabs.spawned_by_code) {
        scene.workload.add(all_prefabs.value());
        for (const auto& [name, blueprint] : prefabs.blueprints) scene.resources.get<Census>().add(blueprint, 1);
    }
    scene.workload.add(reader.take_digest().value());

    diagnostics.throw_if_any();
    return scene;
}

std::string scene_json_schema(const Registry& registry) {
    return json_schema(SceneKeys(registry).records());
}

std::string scene_reference(const Registry& registry) {
    return reference_tables(SceneKeys(registry).records());
}

}  // namespace helio
