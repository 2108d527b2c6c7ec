#include "engine/world/timeline_reader.h"

#include "engine/world/events.h"
#include "engine/world/flight.h"
#include "engine/world/inputs.h"

#include "engine/world/camera.h"
#include "engine/world/census.h"

namespace helio {
namespace {

struct SetNode {
    const Node* node = nullptr;
};

Type describe(Tag<SetNode>) {
    return custom<SetNode>("map from paths to values", R"({"type": "object"})",
                           [](Reader&, const Node& node, SetNode& value) { value.node = &node; });
}

struct SwitchEntry {
    SelectionEntry selection;
    Mention component;
};

std::optional<Conflict> check_switch(const SwitchEntry& entry) {
    if (entry.component.text.empty()) return Conflict{"component", "name the 'component', such as mesh, light or spin"};
    return type_of<SelectionEntry>().check(&entry.selection);
}

Type describe(Tag<SwitchEntry>) {
    Type type = record<SwitchEntry>("switch", field("component", &SwitchEntry::component, "The component's key."));
    return checked(type.with_fields_of(&SwitchEntry::selection), check_switch);
}

using Switch = void (*)(EntityStore&, Entity, ComponentId);

Change read_switch(Reader& reader, const Registry& registry, const SwitchEntry& entry, Switch apply) {
    const ComponentKey* component = registry.find_component(entry.component.text);
    if (component == nullptr) {
        if (!entry.component.text.empty())
            reader.unknown(entry.component.where, "component", entry.component.text, registry.component_keys());
        return {};
    }
    if (component->essential) reader.error(entry.component.where, "every entity keeps its '{}'", component->key);
    return [selection = Selection(reader, entry.selection), id = component->id, apply](World& world) mutable {
        for (const Entity entity : selection.choose(world)) apply(world.entities, entity, id);
    };
}

Change read_destroy(Reader& reader, const SelectionEntry& entry) {
    return [selection = Selection(reader, entry)](World& world) mutable {
        for (const Entity entity : selection.choose(world)) world.entities.destroy(entity);
    };
}

Change read_camera_cut(Reader& reader, const Mention& name) {
    return [selection = Selection(reader, {.entity = name}), text = name.text](World& world) mutable {
        for (const Entity entity : selection.choose(world)) {
            if (world.entities.find<Camera>(entity) == nullptr)
                throw InputError("the timeline cuts to '{}', which has no camera", text);
            world.resources.get<ChosenCamera>().entity = entity;
        }
    };
}

}  // namespace

struct ActionEntry {
    std::optional<Duration> at;
    std::optional<Duration> every;
    std::optional<Duration> until;
    std::vector<SelectionEntry> destroy;
    std::vector<EntityNode> spawn;
    SetNode set;
    std::optional<FlightEntry> fly;
    std::vector<Mention> press;
    std::vector<Mention> send;
    Duration over;
    Ease ease = Ease::smooth;
    std::vector<SwitchEntry> enable;
    std::vector<SwitchEntry> disable;
    std::vector<SwitchEntry> remove;
    Mention camera;
    Mention phase;

    std::vector<Blueprint> blueprints;  // of `spawn`
};

static Type describe(Tag<Ease>) {
    return choice<Ease>("ease", {"smooth", "linear", "in", "out"});
}

static std::optional<Conflict> check_action(const ActionEntry& entry) {
    if (!entry.at && !entry.every) return Conflict{"at", "an action needs 'at' or 'every'"};
    if (entry.every && entry.every->ticks() < 1)
        return Conflict{"every", "'every' must be at least one tick, which is 1/60 s (17ms)"};
    if (entry.fly && entry.over.ticks() < 1)
        return Conflict{"fly", "'fly' needs 'over', the time that the flight takes"};
    if (entry.over.ticks() > 0 && !entry.fly && entry.set.node == nullptr && entry.press.empty())
        return Conflict{"over", "'over' goes with 'set', 'fly' or 'press'"};
    if (entry.until && !entry.every) return Conflict{"until", "'until' goes with 'every'"};
    return std::nullopt;
}

static Type describe(Tag<ActionEntry>) {
    return checked(
        record<ActionEntry>(
            "action", field("at", &ActionEntry::at, "When it happens. With `every`, when it first does."),
            field("every", &ActionEntry::every, "It repeats with this period, starting after one period.").above(0),
            field("until", &ActionEntry::until, "It does not repeat after this time."),
            field("destroy", &ActionEntry::destroy, "Entities to destroy, with their children."),
            field("spawn", &ActionEntry::spawn, "Entities to add."),
            field("set", &ActionEntry::set,
                  "New values, such as `entities.sun.light.intensity: 2` or `tags.cube.scale: 3`."),
            field("fly", &ActionEntry::fly, "Moves an entity along a curve."),
            field("press", &ActionEntry::press,
                  "Actions, axes or keys to hold for a tick, or for `over`. `-name` pushes an axis the other way."),
            field("send", &ActionEntry::send, "The names of events to send."),
            field("over", &ActionEntry::over,
                  "`set` and `fly` take this long. Numbers, vectors and colours change gradually."),
            field("ease", &ActionEntry::ease,
                  "Which ends of that time are gentle: both, neither, the start or the end."),
            field("enable", &ActionEntry::enable, "Components to switch on again."),
            field("disable", &ActionEntry::disable, "Components to switch off. They keep their values."),
            field("remove", &ActionEntry::remove, "Components to take away."),
            field("camera", &ActionEntry::camera, "The entity to look through from now on."),
            field("phase", &ActionEntry::phase, "Starts a named part of the run, which results time by itself.")),
        check_action);
}

const Type& timeline_type() {
    return type_of<std::vector<ActionEntry>>();
}

TimelineReader::TimelineReader(Reader& reader, const Registry& registry, EntityReader& entities, const Node* timeline)
    : reader_(reader), registry_(registry), entities_(entities) {
    if (timeline == nullptr) return;
    const Reader::Scope scope(reader, "timeline");
    reader.read(*timeline, entries_);
    for (ActionEntry& entry : entries_) {
        const auto use = entry.every ? EntityReader::Use::spawned_repeatedly : EntityReader::Use::spawned_once;
        for (const EntityNode& spawned : entry.spawn) {
            if (spawned.node == nullptr) continue;
            const double count = entry.blueprints.emplace_back(entities.read(*spawned.node, use)).entity_count();
            if (count > kMostEntities)
                reader.error(spawned.node->where, "this spawns {:.0f} entities; the limit is {}", count, kMostEntities);
        }
    }
}

TimelineReader::~TimelineReader() = default;

std::vector<Action> TimelineReader::finish(const std::vector<Blueprint>& listed) {
    std::vector<const Blueprint*> roots;
    for (const Blueprint& blueprint : listed) roots.push_back(&blueprint);
    for (ActionEntry& entry : entries_) {
        for (Blueprint& blueprint : entry.blueprints) {
            entities_.settle_names(blueprint);
            reader_.resources().get<Census>().add(blueprint, entry.every ? std::numeric_limits<double>::infinity() : 1);
            roots.push_back(&blueprint);
        }
    }
    ChangeReader changes(reader_, registry_, roots);
    std::vector<Action> actions;
    for (ActionEntry& entry : entries_) actions.push_back(finish_action(entry, changes));
    return actions;
}

Action TimelineReader::finish_action(ActionEntry& entry, ChangeReader& changes) {
    Action action;
    if (entry.every) action.period = entry.every->ticks();
    action.first = entry.at ? entry.at->ticks() : action.period;
    if (entry.until) action.last = entry.until->ticks();

    std::vector<Change>& steps = action.steps;
    for (const SelectionEntry& doomed : entry.destroy) steps.push_back(read_destroy(reader_, doomed));
    for (Blueprint& made : entry.blueprints) steps.emplace_back([made](World& world) mutable { spawn(world, made); });
    if (entry.set.node != nullptr) {
        for (Change& change : changes.read(*entry.set.node)) steps.push_back(std::move(change));
    }
    action.pace = {entry.over.ticks(), entry.ease};
    if (entry.fly) steps.push_back(read_flight(reader_, *entry.fly));
    for (const Mention& name : entry.press) steps.push_back(read_press(reader_, name, entry.over.ticks()));
    for (const Mention& name : entry.send)
        steps.emplace_back([text = name.text](World& world) { world.resources.get<Events>().send({text}); });
    const auto add_switches = [&](const std::vector<SwitchEntry>& switches, Switch apply) {
        for (const SwitchEntry& item : switches) steps.push_back(read_switch(reader_, registry_, item, apply));
    };
    add_switches(entry.enable,
                 [](EntityStore& store, Entity entity, ComponentId id) { store.set_enabled(entity, id, true); });
    add_switches(entry.disable,
                 [](EntityStore& store, Entity entity, ComponentId id) { store.set_enabled(entity, id, false); });
    add_switches(entry.remove, [](EntityStore& store, Entity entity, ComponentId id) { store.remove(entity, id); });
    if (!entry.camera.text.empty()) steps.push_back(read_camera_cut(reader_, entry.camera));
    if (!entry.phase.text.empty()) {
        steps.emplace_back([name = entry.phase.text](World& world) { world.resources.get<Timeline>().phase = name; });
    }
    return action;
}

}  // namespace helio
