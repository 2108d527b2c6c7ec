#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "engine/ecs/table.h"

namespace helio {

/// Chooses entities by their enabled components and, if one is given, a tag.
struct Query {
    ComponentMask required;
    std::optional<TagId> tag;

    template <class... Ts>
    static Query with() {
        return {component_mask<Ts...>(), std::nullopt};
    }

    bool matches(const Archetype& archetype) const {
        return (archetype.enabled() & required) == required && (!tag || archetype.has_tag(*tag));
    }
};

/// Up to kChunkRows neighbouring entities of one table. Valid until the next structural change.
class Chunk {
public:
    Chunk(Table& table, std::size_t first_row, Version now)
        : table_(&table), first_(first_row), size_(std::min(kChunkRows, table.size() - first_row)), now_(now) {}

    std::size_t size() const { return size_; }
    const Archetype& archetype() const { return table_->archetype(); }
    std::span<const Entity> entities() const { return table_->entities().subspan(first_, size_); }

    /// Whether these entities have an enabled T.
    template <class T>
    bool has() const {
        return archetype().enabled()[component_id<T>()];
    }

    template <class T>
    std::span<const T> read() const {
        return {reinterpret_cast<const T*>(table_->read(component_id<T>(), first_)), size_};
    }

    /// Counts as a change to every row's T.
    template <class T>
    std::span<T> write() const {
        return {reinterpret_cast<T*>(table_->write(component_id<T>(), first_, now_)), size_};
    }

    /// Whether any of the Ts that these entities have may have changed after `moment`.
    template <class... Ts>
    bool changed_after(Version moment) const {
        return ((has<Ts>() && table_->last_written(component_id<Ts>(), first_) > moment) || ...);
    }

private:
    Table* table_;
    std::size_t first_;
    std::size_t size_;
    Version now_;
};

}  // namespace helio
