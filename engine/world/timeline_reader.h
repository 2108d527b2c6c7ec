#pragma once

#include "engine/world/change_reader.h"
#include "engine/world/entity_reader.h"
#include "engine/world/timeline.h"

namespace helio {

struct ActionEntry;

/// The type of `timeline`, for documentation.
const Type& timeline_type();

/// Reads in two steps, because an action may name an entity that a later one spawns.
class TimelineReader {
public:
    /// Reads the times and the spawns. `timeline` may be null.
    TimelineReader(Reader& reader, const Registry& registry, EntityReader& entities, const Node* timeline);
    ~TimelineReader();

    /// Reads the rest, once every entity has been read.
    std::vector<Action> finish(const std::vector<Blueprint>& listed);

private:
    Action finish_action(ActionEntry& entry, ChangeReader& changes);

    Reader& reader_;
    const Registry& registry_;
    EntityReader& entities_;
    std::vector<ActionEntry> entries_;
};

}  // namespace helio
