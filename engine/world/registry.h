#pragma once

#include "engine/schema/values.h"
#include "engine/world/easing.h"
#include "engine/world/schedule.h"

namespace helio {

/// Something that the timeline does. It may count its own uses, to draw new random values each time.
using Change = std::function<void(World&)>;

/// `copy` counts the entities that it has been applied to, for drawing random values.
using EntityChange = std::function<void(World&, Entity, std::uint64_t copy)>;

/// A component as a key of an entity.
struct ComponentKey {
    std::string_view key;
    std::string_view meaning;
    const Type* type = nullptr;
    ComponentId id = 0;
    Patch defaults;
    bool essential = false;  ///< Every entity has it, and it cannot be disabled.

    /// For a `set` that changes what the component refers to. `example` is a value that it may have by then. If this is
    /// left out or gives nothing, the `set` changes the component's own fields.
    EntityChange (*read_change)(Reader&, const Node&, const std::byte* example) = nullptr;
};

/// A top-level key of a scene file. What it reads goes into the scene's resources.
struct Section {
    std::string_view key;
    std::string_view meaning;
    const Type* type = nullptr;
    std::function<void(Reader&, const Node&)> read;
    std::function<Change(Reader&, const Node&)> read_change;  ///< For the timeline's `set`. May be left out.
    bool is_workload = true;                                  ///< Whether it belongs in the workload's hash.
};

/// A section that is the resource T, which the timeline can set.
template <class T>
Section setting_section(std::string_view key, std::string_view meaning) {
    const auto read = [](Reader& reader, const Node& node) { reader.read(node, reader.resources().get<T>()); };
    if constexpr (std::is_trivially_copyable_v<T>) {
        const auto read_change = [](Reader& reader, const Node& node) -> Change {
            Patch patch = Patch::of(reader.resources().get<T>());
            reader.read_change(type_of<T>(), node, patch);
            return [patch, uses = std::uint64_t{0}](World& world) mutable {
                const auto find = [](World& in, Entity) -> void* { return &in.resources.get<T>(); };
                change_value(world, {Hash().add(typeid(T).name()).value(), {}, find}, patch, uses++);
            };
        };
        return {key, meaning, &type_of<T>(), read, read_change};
    }
    return {key, meaning, &type_of<T>(), read};
}

/// What features add to the scene format and to the tick. Keys and meanings must be string literals.
class Registry {
public:
    /// The result is valid until the next component is added.
    template <class T>
    ComponentKey& add_component(std::string_view key, std::string_view meaning) {
        return components_.emplace_back(ComponentKey{key, meaning, &type_of<T>(), component_id<T>(), Patch::of(T{})});
    }

    template <class T>
    void add_setting(std::string_view key, std::string_view meaning) {
        add_section(setting_section<T>(key, meaning));
    }

    /// A section that is the resource T, and says how a scene is shown or measured but not what it does.
    template <class T>
    void add_unmeasured_setting(std::string_view key, std::string_view meaning) {
        add_section({key, meaning, &type_of<T>(), setting_section<T>(key, meaning).read, nullptr, false});
    }

    /// Sections are read in the order they were added, and before any entity. One replaces any other with its key.
    void add_section(Section section) {
        std::erase_if(sections_, [&](const Section& other) { return other.key == section.key; });
        sections_.push_back(std::move(section));
    }
    void add_system(System system) { systems_.push_back(std::move(system)); }

    const std::vector<ComponentKey>& components() const { return components_; }
    const std::vector<Section>& sections() const { return sections_; }
    const std::vector<System>& systems() const { return systems_; }

    std::vector<std::string_view> component_keys() const {
        std::vector<std::string_view> keys;
        for (const ComponentKey& component : components_) keys.push_back(component.key);
        return keys;
    }

    const ComponentKey* find_component(std::string_view key) const {
        for (const ComponentKey& component : components_) {
            if (component.key == key) return &component;
        }
        return nullptr;
    }

private:
    std::vector<ComponentKey> components_;
    std::vector<Section> sections_;
    std::vector<System> systems_;
};

}  // namespace helio
