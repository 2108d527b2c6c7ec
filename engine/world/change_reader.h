#pragma once

#include "engine/world/blueprint.h"
#include "engine/world/registry.h"
#include "engine/world/selection.h"

namespace helio {

/// Reads the timeline's `set`, whose keys are the dotted paths that `--set` takes, and `tags.NAME`.
class ChangeReader {
public:
    /// `roots` are all the scene's blueprints. They give the values that a change is checked against.
    ChangeReader(Reader& reader, const Registry& registry, const std::vector<const Blueprint*>& roots);

    std::vector<Change> read(const Node& set);

private:
    void index(const Blueprint& blueprint);
    void read_target(const Node& target);
    void read_entities(const SelectionEntry& entry, const Node& components);
    const Blueprint* example_of(const Selection& selection) const;

    Reader& reader_;
    const Registry& registry_;
    std::unordered_map<std::uint32_t, const Blueprint*> by_stem_;
    std::unordered_map<TagId, const Blueprint*> by_tag_;
    std::vector<Change> changes_;
};

}  // namespace helio
