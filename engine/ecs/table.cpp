#include "engine/ecs/table.h"

#include <algorithm>
#include <cstring>

namespace helio {
namespace {

std::size_t groups_of(std::size_t group, std::size_t count) {
    return (count + group - 1) / group;
}

}  // namespace

Table::Table(Archetype archetype) : archetype_(std::move(archetype)) {
    for (std::size_t bit = 0; bit < kMostComponentTypes; ++bit) {
        if (!archetype_.present[bit]) continue;
        const auto id = static_cast<ComponentId>(bit);
        column_of_[id] = static_cast<std::uint8_t>(columns_.size());
        columns_.push_back({id, component_size(id), {}, {}});
    }
}

void Table::append(std::span<const Entity> entities, Version now) {
    const std::size_t first_chunk = size() / kChunkRows;
    entities_.insert(entities_.end(), entities.begin(), entities.end());
    const std::size_t padded_rows = groups_of(kRowPadding, size()) * kRowPadding;
    for (Column& column : columns_) {
        column.bytes.resize(std::max(column.bytes.size(), padded_rows * column.stride));
        column.written.resize(first_chunk);
        column.written.resize(groups_of(kChunkRows, size()), now);
    }
}

void Table::remove(std::size_t row, Version now) {
    const std::size_t last = size() - 1;
    for (Column& column : columns_) {
        std::byte* bytes = column.bytes.data();
        std::memmove(bytes + row * column.stride, bytes + last * column.stride, column.stride);
        column.written[row / kChunkRows] = now;
    }
    entities_[row] = entities_[last];
    entities_.pop_back();
}

void Table::reorder(std::span<const std::uint32_t> order, Version now) {
    HELIO_ASSERT(order.size() == size());
    const auto gather = [&](std::span<std::byte> bytes, std::size_t stride) {
        const std::vector<std::byte> old(bytes.begin(), bytes.end());
        for (std::size_t row = 0; row < order.size(); ++row)
            std::memcpy(&bytes[row * stride], &old[order[row] * stride], stride);
    };
    gather(std::as_writable_bytes(std::span(entities_)), sizeof(Entity));
    for (Column& column : columns_) {
        gather(column.bytes, column.stride);
        std::fill(column.written.begin(), column.written.end(), now);
    }
}

void Table::copy_row(std::size_t row, const Table& source, std::size_t source_row) {
    for (Column& column : columns_) {
        if (!source.archetype_.present[column.id]) continue;
        std::memcpy(column.bytes.data() + row * column.stride, source.read(column.id, source_row), column.stride);
    }
}

}  // namespace helio
