#include "engine/app/inspector.h"

#include <imgui.h>

#include "engine/schema/numbers.h"
#include "engine/world/hierarchy.h"
#include "engine/world/label.h"
#include "engine/world/registry.h"

namespace helio {
namespace {

void show_list(World& world, Entity& chosen) {
    const std::vector<Chunk> chunks = world.entities.chunks({});
    ImGui::BeginChild("list", {0, 110}, true);
    ImGuiListClipper rows;
    for (rows.Begin(static_cast<int>(world.entities.size())); rows.Step();) {
        std::size_t skipped = 0;
        auto chunk = chunks.begin();
        for (auto row = static_cast<std::size_t>(rows.DisplayStart); row < static_cast<std::size_t>(rows.DisplayEnd);
             ++row) {
            while (row - skipped >= chunk->size()) skipped += (chunk++)->size();
            const Entity entity = chunk->entities()[row - skipped];
            const Name* name = world.entities.find<Name>(entity);
            const std::string label =
                name != nullptr ? world.resources.get<Names>().text(*name) : fmt::format("entity {}", entity.index);
            if (ImGui::Selectable(label.c_str(), entity == chosen)) chosen = entity;
        }
    }
    ImGui::EndChild();
}

bool show_numbers(const std::string& label, const Field& field, std::byte* value) {
    Numbers numbers = field.type->load(value);
    const bool whole = field.type->is_whole;
    if (!ImGui::DragScalarN(label.c_str(), ImGuiDataType_Double, numbers.values.data(), static_cast<int>(numbers.count),
                            whole ? 0.2f : 0.02f, nullptr, nullptr, whole ? "%.0f" : "%.3f"))
        return false;
    const bool is_valid = std::all_of(numbers.values.begin(), numbers.values.begin() + numbers.count,
                                      [&](double number) { return field.range.contains(number); });
    if (is_valid) field.type->store(numbers, value);
    return is_valid;
}

bool show_field(World& world, const Field& field, std::byte* record) {
    const std::string label(field.name);
    const Type& type = *field.type;
    std::byte* value = record + field.offset;
    if (type.load != nullptr) return show_numbers(label, field, value);
    if (&type == &type_of<bool>()) return ImGui::Checkbox(label.c_str(), reinterpret_cast<bool*>(value));
    if (&type == &type_of<Label>())
        ImGui::LabelText(label.c_str(), "%s", world.resources.get<Labels>()[*reinterpret_cast<Label*>(value)].c_str());
    if (type.form == Type::Form::choice) ImGui::LabelText(label.c_str(), "%s", type.show(value).c_str());
    if (type.form != Type::Form::record || type.is_indirect) return false;

    bool edited = false;
    if (!ImGui::TreeNodeEx(label.c_str(), ImGuiTreeNodeFlags_DefaultOpen)) return false;
    for (const Field& member : type.fields) edited |= show_field(world, member, value);
    ImGui::TreePop();
    return edited;
}

}  // namespace

bool show_inspector(World& world, Entity& chosen, bool can_edit) {
    show_list(world, chosen);
    bool edited = false;
    ImGui::BeginDisabled(!can_edit);
    for (const ComponentKey& component : world.resources.get<Registry>().components()) {
        const std::byte* stored = world.entities.find(chosen, component.id);
        if (stored == nullptr) continue;
        Patch copy({stored, component.type->size});
        if (!show_field(world, {component.key, component.meaning, component.type}, copy.bytes().data())) continue;
        if (component.type->check && component.type->check(copy.bytes().data())) continue;
        copy.make(world.entities.edit(chosen, component.id), 1, 0);
        edited = true;
    }
    ImGui::EndDisabled();
    if (edited) update_hierarchy(world);
    return edited;
}

}  // namespace helio
