#pragma once

#include <map>

#include <optional>
#include <vector>

#include "engine/schema/values.h"
#include "engine/world/world.h"

namespace helio {

/// An entry of `entities` or of a `spawn`, with its prefab resolved, ready to be copied quickly.
struct Blueprint {
    struct Part {
        ComponentId id;
        Patch patch;
    };

    Archetype archetype;
    std::vector<Part> parts;
    Varying<int> count{1};
    std::optional<std::uint32_t> stem;
    bool numbered = false;  ///< Its name ends in [0], [1], ...
    std::vector<Blueprint> children;

    // Each spawn and each copy draws its own random values.
    std::uint64_t spawns_so_far = 0;
    std::uint64_t copies_so_far = 0;

    const Patch* find(ComponentId id) const;

    /// Entities that one spawn makes, children included. With random counts it is one sample of that.
    double entity_count() const;
};

/// The resource that holds the scene's prefabs, for code to spawn. Their copies have no names.
struct Prefabs {
    std::map<std::string, Blueprint> blueprints;
    bool spawned_by_code = false;  ///< Then all of them count in the workload and the Census.
};

/// One copy with its children, whatever the blueprint's count.
Entity spawn_one(World& world, Blueprint& blueprint);

/// Makes the blueprint's entities and their children at once, so not during a loop over chunks.
/// Throws an InputError if the world would exceed kMostEntities.
void spawn(World& world, Blueprint& blueprint);

}  // namespace helio
