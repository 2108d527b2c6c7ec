#pragma once

#include "engine/world/registry.h"

namespace helio {

/// Lua text, and the values that it starts its entity's table with.
struct Script {
    std::string file;  ///< For messages. The text has blank lines first, so that its lines are those of the file.
    std::string text;
    Node values;  ///< Its locations are not valid.
};

/// The resource that holds every script. Each runs once, however many entities have it.
struct ScriptLibrary {
    std::deque<Script> scripts;
    std::deque<std::vector<std::uint32_t>> lists{1};
    std::map<std::string, std::uint32_t> named;
    std::uint64_t seed = 0;

    std::uint32_t list_of(const std::vector<std::uint32_t>& members);
};

/// The component that gives an entity its scripts.
struct Scripts {
    std::uint32_t list = 0;
};

Type describe(Tag<Scripts>);

/// The registry must have all its components before a scene plays. Add it before physics.
void add_scripting(Registry& registry);

}  // namespace helio
