#pragma once

#include <unordered_map>

#include "engine/world/blueprint.h"
#include "engine/world/registry.h"

namespace helio {

/// An entity as a field's value. Only an EntityReader, which knows the components and prefabs, can read it.
struct EntityNode {
    const Node* node = nullptr;
};

Type describe(Tag<EntityNode>);

/// The keys of an entity, components included, for documentation.
Type entity_record(const Registry& registry);

/// Turns entries into Blueprints.
class EntityReader {
public:
    enum class Use { listed, spawned_once, spawned_repeatedly };

    /// `prefabs` may be null. Each is checked now, whether it is used or not.
    EntityReader(Reader& reader, const Registry& registry, const Node* prefabs);

    Blueprint read(const Node& entry, Use use);

    /// Call for each Blueprint once all are read. A name that several entities may bear gets numbers.
    void settle_names(Blueprint& blueprint) const;

private:
    struct Draft;

    struct Context {
        bool repeats = false;  // it, or an ancestor, is made more than once
        double copies = 1;
        bool owns_name = false;  // it stands in `entities` itself, where a second use of a name is a mistake
        bool checking = false;   // a prefab is being checked, not used
        bool is_child = false;
    };

    struct StemUse {
        std::optional<Location> owner;
        bool numbered = false;
    };

    Blueprint read(const Node& entry, Context context);
    void read_layer(const Node& node, Draft& draft, const Context& context);
    void read_prefab(const Mention& name, Draft& draft, Context context);
    void read_components(const Node& node, Blueprint& blueprint);
    void claim_name(const Mention& name, Blueprint& blueprint, const Context& context);
    const Node* find_count(const Node& entry) const;

    Reader& reader_;
    const Registry& registry_;
    std::vector<std::string_view> component_keys_;
    std::unordered_map<std::string_view, const Node*> prefabs_;
    std::vector<std::string_view> prefab_names_;
    std::vector<std::string> open_prefabs_;
    std::unordered_map<std::uint32_t, StemUse> stem_uses_;
    std::size_t entries_in_prefabs_ = 0;
};

}  // namespace helio
