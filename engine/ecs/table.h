#pragma once

#include <array>
#include <atomic>
#include <span>
#include <vector>

#include "engine/core/error.h"
#include "engine/ecs/component.h"
#include "engine/ecs/entity.h"

namespace helio {

/// Rows in a chunk: the unit of parallel work and of change tracking.
inline constexpr std::size_t kChunkRows = 1024;

/// A column has room up to the next multiple of this many rows, so a vector loop needs no scalar tail.
inline constexpr std::size_t kRowPadding = 16;

/// A moment in a store's life. Writes are stamped with it.
using Version = std::uint64_t;

/// The entities of one archetype, with a packed column for each component.
class Table {
public:
    explicit Table(Archetype archetype);

    const Archetype& archetype() const { return archetype_; }
    std::span<const Entity> entities() const { return entities_; }
    std::size_t size() const { return entities_.size(); }

    /// Adds a row for each entity, with unspecified values.
    void append(std::span<const Entity> entities, Version now);

    /// Moves the last row into the gap.
    void remove(std::size_t row, Version now);

    void reorder(std::span<const std::uint32_t> order, Version now);

    /// Copies the components that both tables have.
    void copy_row(std::size_t row, const Table& source, std::size_t source_row);

    const std::byte* read(ComponentId id, std::size_t row) const {
        const Column& column = columns_[column_index(id)];
        return column.bytes.data() + row * column.stride;
    }

    /// Marks the row's chunk as changed. Threads may write to different rows at once.
    std::byte* write(ComponentId id, std::size_t row, Version now) {
        Column& column = columns_[column_index(id)];
        const std::atomic_ref stamp(column.written[row / kChunkRows]);
        // Testing first keeps threads from fighting over the cache line.
        if (stamp.load(std::memory_order_relaxed) != now) stamp.store(now, std::memory_order_relaxed);
        return column.bytes.data() + row * column.stride;
    }

    Version last_written(ComponentId id, std::size_t row) const {
        return columns_[column_index(id)].written[row / kChunkRows];
    }

private:
    struct Column {
        ComponentId id;
        std::size_t stride;
        std::vector<std::byte> bytes;
        std::vector<Version> written;  // by chunk
    };

    std::size_t column_index(ComponentId id) const {
        HELIO_ASSERT(archetype_.present[id]);
        return column_of_[id];
    }

    Archetype archetype_;
    std::vector<Entity> entities_;
    std::vector<Column> columns_;
    std::array<std::uint8_t, kMostComponentTypes> column_of_{};
};

}  // namespace helio
