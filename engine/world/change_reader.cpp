#include "engine/world/change_reader.h"

#include "engine/world/camera.h"
#include "engine/world/census.h"
#include "engine/world/document.h"

namespace helio {
namespace {

/// Gives an entity the component if it has none.
EntityChange set_component(const ComponentKey& component, Patch patch) {
    return [id = component.id, defaults = component.defaults, patch = std::move(patch)](World& world, Entity entity,
                                                                                        std::uint64_t copy) {
        if (world.entities.find(entity, id) == nullptr) defaults.make(world.entities.add(entity, id), 1, 0);
        const auto find = [id](World& in, Entity owner) -> void* { return in.entities.edit(owner, id); };
        change_value(world, {id, entity, find}, patch, copy);
    };
}

Change for_each_of(Selection selection, EntityChange change) {
    return [selection = std::move(selection), change = std::move(change),
            copies = std::uint64_t{0}](World& world) mutable {
        for (const Entity entity : selection.choose(world)) change(world, entity, copies++);
    };
}

}  // namespace

ChangeReader::ChangeReader(Reader& reader, const Registry& registry, const std::vector<const Blueprint*>& roots)
    : reader_(reader), registry_(registry) {
    for (const Blueprint* root : roots) index(*root);
}

void ChangeReader::index(const Blueprint& blueprint) {
    if (blueprint.stem) by_stem_.try_emplace(*blueprint.stem, &blueprint);
    for (const TagId tag : blueprint.archetype.tags) by_tag_.try_emplace(tag, &blueprint);
    for (const Blueprint& child : blueprint.children) index(child);
}

std::vector<Change> ChangeReader::read(const Node& set) {
    if (!reader_.expect_map(set, "set")) return {};
    // One tree, so that fields which are checked together can change together.
    Node nested;
    for (const Node& value : set.children) {
        if (Node* target = reach(nested, value.key, value.key_where, reader_.diagnostics())) {
            if (!target->is_null()) reader_.error(value.key_where, "'{}' would undo part of this 'set'", value.key);
            target->assign(value);
        }
    }
    const Reader::Scope scope(reader_, "set");
    for (const Node& target : nested.children) read_target(target);
    return std::exchange(changes_, {});
}

void ChangeReader::read_target(const Node& target) {
    const Reader::Scope scope(reader_, target.key);
    if (target.key == "camera") return read_entities({.entity = {"camera", target.key_where}}, expand_camera(target));
    if (target.key == "entities" || target.key == "tags") {
        if (!reader_.expect_map(target, "name")) return;
        for (const Node& components : target.children) {
            const Mention name{components.key, components.key_where};
            read_entities(target.key == "tags" ? SelectionEntry{.tag = name} : SelectionEntry{.entity = name},
                          components);
        }
        return;
    }

    std::vector<std::string_view> known{"entities", "tags", "camera"};
    for (const Section& section : registry_.sections()) {
        if (!section.read_change) continue;
        if (section.key == target.key) return changes_.push_back(section.read_change(reader_, target));
        known.push_back(section.key);
    }
    if (reader_.resources().get<Names>().parse(target.key)) {
        return reader_.error(target.key_where, "write 'entities.{0}' to change the entity '{0}'", target.key);
    }
    reader_.unknown(target.key_where, "target of 'set'", target.key, known);
}

void ChangeReader::read_entities(const SelectionEntry& entry, const Node& components) {
    const Reader::Scope scope(reader_, entry.entity.text + entry.tag.text);
    const Selection selection(reader_, entry);
    const Blueprint* example = example_of(selection);
    reader_.read_fields({.name = "component"}, components, nullptr, registry_.component_keys());

    for (const ComponentKey& component : registry_.components()) {
        const Node* given = components.find(component.key);
        if (given == nullptr) continue;
        const Patch* current = example != nullptr ? example->find(component.id) : nullptr;

        Patch patch((current != nullptr ? *current : component.defaults).bytes());
        const Reader::Scope field_scope(reader_, component.key);
        const EntityChange own =
            component.read_change != nullptr ? component.read_change(reader_, *given, patch.bytes().data()) : nullptr;
        if (!own) reader_.read_change(*component.type, *given, patch);
        const bool is_one = example != nullptr && selection.name() && !example->numbered;
        reader_.resources().get<Census>().add(component.id, patch, is_one ? 1 : kMostEntities);
        changes_.push_back(for_each_of(selection, own ? own : set_component(component, std::move(patch))));
    }
}

const Blueprint* ChangeReader::example_of(const Selection& selection) const {
    if (!selection.name() && !selection.tag()) return nullptr;
    const auto& blueprints = selection.name() ? by_stem_ : by_tag_;
    const auto found = blueprints.find(selection.name() ? selection.name()->stem : *selection.tag());
    return found != blueprints.end() ? found->second : nullptr;
}

}  // namespace helio
