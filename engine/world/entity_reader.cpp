#include "engine/world/entity_reader.h"

#include <fmt/format.h>

#include "engine/schema/numbers.h"
#include "engine/schema/yaml.h"
#include "engine/world/hierarchy.h"

namespace helio {
namespace {

constexpr std::size_t kMostEntriesInPrefabs = 1'000'000;
constexpr double kSparePrefabCopies = 64;  // how many random materials one has for code to spawn
constexpr double kUnknown = std::numeric_limits<double>::infinity();

/// The keys of an entity that are not components.
struct Entry {
    Mention name;
    std::vector<Mention> tags;
    Mention prefab;
    Varying<int> count{1};
    std::vector<EntityNode> children;
};

Type describe(Tag<Entry>) {
    return record<Entry>(
               "entity",
               field("name", &Entry::name,
                     "Unique. Where it stands for several entities they are `cars[0]`, `cars[1]` and so on."),
               field("tags", &Entry::tags, "Labels for choosing groups of entities."),
               field("prefab", &Entry::prefab,
                     "Starts as a copy of this prefab. Fields given here win; tags and children add up."),
               field("count", &Entry::count, "How many copies to make.").between(0, kMostEntities),
               field("children", &Entry::children, "Entities that move with this one, and are destroyed with it."))
        .with_shorthand("prefab");
}

/// What an entry's random streams hang on. Its place in the list would shift whenever another was added above it.
std::string identity(const Node& entry) {
    for (const std::string_view key : {"name", "prefab", "mesh"}) {
        const Node* value = entry.find(key);
        if (value != nullptr && value->is_scalar()) return fmt::format("{}:{}", key, value->text);
    }
    if (entry.is_scalar()) return "prefab:" + entry.text;
    std::vector<std::string_view> keys = entry.keys();
    std::sort(keys.begin(), keys.end());
    return fmt::format("{}", fmt::join(keys, ","));
}

}  // namespace

Type describe(Tag<EntityNode>) {
    return custom<EntityNode>("[entity](#entity)", R"({"$ref": "#/definitions/entity"})",
                              [](Reader&, const Node& node, EntityNode& value) { value.node = &node; });
}

Type entity_record(const Registry& registry) {
    Type type = type_of<Entry>();
    for (const ComponentKey& component : registry.components()) {
        type.fields.push_back({component.key, component.meaning, component.type, Field::kElsewhere});
    }
    return type;
}

struct EntityReader::Draft {
    Blueprint blueprint;
    Mention name;
    bool name_from_prefab = false;
};

EntityReader::EntityReader(Reader& reader, const Registry& registry, const Node* prefabs)
    : reader_(reader), registry_(registry), component_keys_(registry.component_keys()) {
    if (prefabs == nullptr || !reader.expect_map(*prefabs, "prefab")) return;
    prefab_names_ = prefabs->keys();
    for (const Node& prefab : prefabs->children) prefabs_[prefab.key] = &prefab;

    const Reader::Scope scope(reader, "prefabs");
    for (const Node& prefab : prefabs->children) {
        open_prefabs_ = {prefab.key};
        reader.resources().get<Prefabs>().blueprints[prefab.key] =
            read(prefab, {.copies = kSparePrefabCopies, .checking = true});
    }
    open_prefabs_.clear();
}

Blueprint EntityReader::read(const Node& entry, Use use) {
    const Reader::Scope scope(reader_, use == Use::listed ? "entities" : "spawn");
    const bool repeats = use == Use::spawned_repeatedly;
    return read(entry, {.repeats = repeats, .copies = repeats ? kUnknown : 1, .owns_name = use == Use::listed});
}

Blueprint EntityReader::read(const Node& entry, Context context) {
    if (!open_prefabs_.empty() && ++entries_in_prefabs_ > kMostEntriesInPrefabs) {
        reader_.error(entry.where, "prefabs within prefabs expand to more than {} entries", kMostEntriesInPrefabs);
        reader_.diagnostics().throw_if_any();
    }
    const Reader::Scope scope(reader_, identity(entry));
    reader_.note_value(nullptr, 0, {});  // an entry with no keys is still an entity
    if (const Node* count = find_count(entry)) {
        context.repeats = true;
        context.copies *= context.checking ? 1 : std::max(1.0, to_number(count->text).value_or(kUnknown));
    }

    Draft draft;
    Blueprint& blueprint = draft.blueprint;
    for (const ComponentKey& component : registry_.components()) {
        if (component.essential) blueprint.parts.push_back({component.id, component.defaults});
    }
    read_layer(entry, draft, context);

    for (const Blueprint::Part& part : blueprint.parts) blueprint.archetype.present.set(part.id);
    if (context.is_child || !blueprint.children.empty()) blueprint.archetype.present |= family_components();
    context.owns_name = context.owns_name && !draft.name_from_prefab;
    if (!draft.name.text.empty() && !context.checking) claim_name(draft.name, blueprint, context);
    return std::move(blueprint);
}

/// An entry is read on top of its prefab, which is read on top of its own.
void EntityReader::read_layer(const Node& node, Draft& draft, const Context& context) {
    Entry entry;
    reader_.read_fields(type_of<Entry>(), node, &entry, component_keys_);
    if (!entry.prefab.text.empty()) read_prefab(entry.prefab, draft, context);

    Blueprint& blueprint = draft.blueprint;
    draft.name_from_prefab = entry.name.text.empty();
    if (!draft.name_from_prefab) draft.name = entry.name;
    if (node.find("count") != nullptr) blueprint.count = entry.count;
    for (const Mention& tag : entry.tags)
        blueprint.archetype.set_tag(reader_.resources().get<Tags>().intern(tag.text), true);
    reader_.set_copies(context.copies);
    read_components(node, blueprint);
    reader_.set_copies(kUnknown);

    Context below = context;
    below.is_child = true;
    for (const EntityNode& child : entry.children) {
        if (child.node != nullptr) blueprint.children.push_back(read(*child.node, below));
    }
}

void EntityReader::read_prefab(const Mention& name, Draft& draft, Context context) {
    const auto prefab = prefabs_.find(name.text);
    if (prefab == prefabs_.end()) return reader_.unknown(name.where, "prefab", name.text, prefab_names_);
    const auto circle = std::find(open_prefabs_.begin(), open_prefabs_.end(), name.text);
    if (circle != open_prefabs_.end()) {
        return reader_.error(name.where, "a prefab contains itself: {} -> {}",
                             fmt::join(circle, open_prefabs_.end(), " -> "), name.text);
    }
    if (open_prefabs_.size() >= kDeepestNesting)
        return reader_.error(name.where, "prefabs nest more than {} deep", kDeepestNesting);

    open_prefabs_.push_back(name.text);
    context.owns_name = false;
    read_layer(*prefab->second, draft, context);
    open_prefabs_.pop_back();
}

void EntityReader::read_components(const Node& node, Blueprint& blueprint) {
    for (const ComponentKey& component : registry_.components()) {
        const Node* given = node.find(component.key);
        if (given == nullptr) continue;
        auto part = std::find_if(blueprint.parts.begin(), blueprint.parts.end(),
                                 [&](const Blueprint::Part& p) { return p.id == component.id; });
        if (part == blueprint.parts.end()) part = blueprint.parts.insert(part, {component.id, component.defaults});
        const Reader::Scope scope(reader_, component.key);
        reader_.note_value(nullptr, 0, {});  // `light: {}` gives no value, yet adds a light
        reader_.read(*component.type, *given, part->patch);
    }
}

void EntityReader::claim_name(const Mention& name, Blueprint& blueprint, const Context& context) {
    if (name.text.ends_with(']')) return reader_.error(name.where, "a name may not end in ']', which marks a copy");
    blueprint.stem = reader_.resources().get<Names>().stems().intern(name.text);
    blueprint.archetype.present.set(component_id<Name>());

    const auto [entry, is_first] = stem_uses_.try_emplace(*blueprint.stem);
    StemUse& use = entry->second;
    use.numbered = use.numbered || context.repeats || !is_first;
    if (!context.owns_name) return;
    if (use.owner)
        return reader_.error(name.where, "the name '{}' is taken by the entity at {}", name.text, use.owner->text());
    use.owner = name.where;
}

const Node* EntityReader::find_count(const Node& entry) const {
    const Node* layer = &entry;
    for (std::size_t depth = 0; depth < kDeepestNesting && layer->find("count") == nullptr; ++depth) {
        const Node* name = layer->is_scalar() ? layer : layer->find("prefab");
        const auto prefab = name != nullptr ? prefabs_.find(name->text) : prefabs_.end();
        if (prefab == prefabs_.end()) return nullptr;
        layer = prefab->second;
    }
    return layer->find("count");
}

void EntityReader::settle_names(Blueprint& blueprint) const {
    if (blueprint.stem) blueprint.numbered = stem_uses_.at(*blueprint.stem).numbered;
    for (Blueprint& child : blueprint.children) settle_names(child);
}

}  // namespace helio
