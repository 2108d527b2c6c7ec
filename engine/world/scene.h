#pragma once

#include "engine/world/blueprint.h"
#include "engine/world/document.h"
#include "engine/world/registry.h"

namespace helio {

/// A scene that has been read and checked. It has no entities yet: a Simulation makes them.
struct Scene {
    std::string name;
    std::int64_t seed = 1;
    std::vector<std::pair<std::string, std::string>> params;  ///< Names, and values as JSON.
    Hash workload;  ///< Covers what the scene means, not how it is spelt, named, shown or measured.
    Resources resources;
    std::vector<Blueprint> entities;
};

/// Throws a SceneError with all of the scene's errors, or an InputError if the file can't be read.
Scene load_scene(const SceneSource& source, const Registry& registry);

/// The whole format, with the registry's keys, as JSON Schema and as Markdown tables.
std::string scene_json_schema(const Registry& registry);
std::string scene_reference(const Registry& registry);

}  // namespace helio
