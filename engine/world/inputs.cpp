#include "engine/world/inputs.h"

#include "engine/core/text.h"
#include "engine/platform/key_names.h"
#include "engine/world/events.h"

namespace helio {

bool Inputs::knows(std::string_view name) const {
    return bindings.contains(name) ||
           std::find(control_names().begin(), control_names().end(), name) != control_names().end();
}

std::vector<std::string_view> Inputs::names() const {
    std::vector<std::string_view> all;
    for (const auto& [name, binding] : bindings) all.emplace_back(name);
    all.insert(all.end(), control_names().begin(), control_names().end());
    return all;
}

float Inputs::control(std::string_view name) const {
    if (const auto forced = forced_.find(name); forced != forced_.end()) return forced->second.first;
    const auto found = controls_.find(name);
    return found != controls_.end() ? found->second : 0;
}

float Inputs::value(std::string_view name) const {
    const auto binding = bindings.find(name);
    if (binding == bindings.end() || forced_.contains(name)) return control(name);
    float sum = 0;
    for (const std::string& source : binding->second.positive) sum += control(source);
    for (const std::string& source : binding->second.negative) sum -= control(source);
    return std::clamp(sum, binding->second.is_axis ? -1.0f : 0.0f, 1.0f);
}

void Inputs::update(World& world) {
    std::erase_if(forced_, [&](const auto& entry) { return entry.second.second <= world.tick; });
    pressed_.clear();
    std::set<std::string, std::less<>> names = held_;
    for (const auto& [name, binding] : bindings) names.insert(name);
    for (const auto& [name, level] : controls_) names.insert(name);
    for (const auto& [name, level] : forced_) names.insert(name);
    for (const std::string& name : names) {
        const auto binding = bindings.find(name);
        if (binding != bindings.end() ? binding->second.is_axis : is_analog(name)) continue;
        const bool down = value(name) > 0.5f;
        if (down == held(name)) continue;
        if (down) pressed_.insert(name);
        down ? void(held_.insert(name)) : void(held_.erase(name));
        world.resources.get<Events>().send({down ? "pressed" : "released", name});
    }
}

namespace {

struct ControlName {
    std::string name;
};

Type describe(Tag<ControlName>) {
    return custom<ControlName>("control", R"({"type": ["string", "number"]})",
                               [](Reader& reader, const Node& node, ControlName& control) {
                                   if (!node.is_scalar()) return reader.expected(node, "a key or a button");
                                   control.name = lowercase(node.text);
                                   reader.note_value(nullptr, 0, Hash().add(control.name));
                                   if (!Inputs().knows(control.name))
                                       reader.unknown(node.where, "key or button", node.text, Inputs().names());
                               });
}

struct Axis {
    std::vector<ControlName> positive;
    std::vector<ControlName> negative;
};

Type describe(Tag<Axis>) {
    return record<Axis>("axis", field("positive", &Axis::positive, "Keys, buttons and sticks that add to it."),
                        field("negative", &Axis::negative, "Those that take away from it."))
        .with_shorthand("positive");
}

std::vector<std::string> names_of(const std::vector<ControlName>& controls) {
    std::vector<std::string> names;
    for (const ControlName& control : controls) names.push_back(control.name);
    return names;
}

void read_input(Reader& reader, const Node& section) {
    reader.read_fields({.name = "input"}, section, nullptr, {"actions", "axes"});
    for (const bool is_axis : {false, true}) {
        const Node* group = section.find(is_axis ? "axes" : "actions");
        if (group == nullptr || !reader.expect_map(*group, "name")) continue;
        for (const Node& entry : group->children) {
            const Reader::Scope scope(reader, entry.key);
            Axis axis;
            is_axis ? reader.read(entry, axis) : reader.read(entry, axis.positive);
            if (!reader.resources()
                     .get<Inputs>()
                     .bindings
                     .try_emplace(entry.key, Inputs::Binding{names_of(axis.positive), names_of(axis.negative), is_axis})
                     .second) {
                reader.error(entry.key_where, "'{}' is both an action and an axis", entry.key);
            }
        }
    }
}

}  // namespace

Change read_press(Reader& reader, const Mention& name, std::int64_t ticks) {
    const bool reversed = name.text.starts_with('-');
    const std::string plain = name.text.substr(reversed ? 1 : 0);
    const auto& inputs = reader.resources().get<Inputs>();
    if (!inputs.knows(plain) && !name.text.empty())
        reader.unknown(name.where, "action, axis or key", plain, inputs.names());
    return [=](World& world) {
        world.resources.get<Inputs>().force(plain, reversed ? -1 : 1,
                                            std::max<std::int64_t>(world.tick, 1) + std::max<std::int64_t>(ticks, 1));
    };
}

void add_inputs(Registry& registry) {
    static const Type actions = map_of(type_of<std::vector<ControlName>>());
    static const Type axes = map_of(type_of<Axis>());
    static const Type input{
        .form = Type::Form::record,
        .name = "input",
        .fields = {{"actions", "Each is held while any of its controls is.", &actions, Field::kElsewhere},
                   {"axes", "Each runs from -1 to 1.", &axes, Field::kElsewhere}}};
    registry.add_section({"input", "Names for keys, buttons and sticks.", &input, read_input});
    registry.add_system({.name = "input", .run = [](World& world) { world.resources.get<Inputs>().update(world); }});
}

}  // namespace helio
