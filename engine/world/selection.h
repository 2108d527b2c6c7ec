#pragma once

#include "engine/schema/values.h"
#include "engine/world/world.h"

namespace helio {

/// Entities that a timeline action applies to, as the file gives them.
struct SelectionEntry {
    Mention entity;
    Mention tag;
    std::optional<Varying<int>> count;
};

Type describe(Tag<SelectionEntry>);

/// Chooses among the entities that are alive when it is used.
class Selection {
public:
    /// All names and tags must have been read by now.
    Selection(Reader& reader, const SelectionEntry& entry);

    const std::optional<Name>& name() const { return name_; }
    const std::optional<TagId>& tag() const { return tag_; }

    std::vector<Entity> choose(World& world);

private:
    std::vector<Entity> named(World& world) const;

    std::optional<Name> name_;
    std::optional<TagId> tag_;
    std::optional<Varying<int>> count_;
    std::uint64_t stream_;
    std::uint64_t uses_ = 0;
};

}  // namespace helio
