#include "engine/ecs/entity_store.h"

namespace helio {

std::span<const Entity> EntityStore::create(const Archetype& archetype, std::size_t count) {
    begin_restructuring();
    Table& table = table_for(archetype);
    const std::size_t first_row = table.size();
    std::vector<Entity> made(count);
    for (std::size_t i = 0; i < count; ++i) {
        auto index = static_cast<std::uint32_t>(slots_.size());
        if (free_slots_.empty()) {
            slots_.emplace_back();
        } else {
            index = free_slots_.back();
            free_slots_.pop_back();
        }
        Slot& slot = slots_[index];
        slot.table = &table;
        slot.row = static_cast<std::uint32_t>(first_row + i);
        made[i] = {index, slot.generation};
    }
    table.append(made, now_);
    total_created_ += count;
    return table.entities().subspan(first_row);
}

void EntityStore::destroy(Entity entity) {
    doomed_.push_back(entity);
    if (!in_hook_) destroy_doomed();
}

void EntityStore::destroy_doomed() {
    while (!doomed_.empty()) {
        const Entity entity = doomed_.back();
        doomed_.pop_back();
        if (!alive(entity)) continue;
        begin_restructuring();
        Slot& slot = slots_[entity.index];
        run_hooks(entity, slot.table->archetype().present);
        vacate(slot);
        slot.table = nullptr;
        if (++slot.generation == 0) slot.generation = 1;
        free_slots_.push_back(entity.index);
    }
}

const Archetype& EntityStore::archetype(Entity entity) const {
    HELIO_ASSERT(alive(entity));
    return slots_[entity.index].table->archetype();
}

std::byte* EntityStore::add(Entity entity, ComponentId id) {
    if (!has(entity, id)) {
        Archetype wanted = archetype(entity);
        wanted.present.set(id);
        move_to(entity, wanted);
    }
    return edit(entity, id);
}

void EntityStore::remove(Entity entity, ComponentId id) {
    Archetype wanted = archetype(entity);
    if (!wanted.present[id]) return;
    run_hooks(entity, ComponentMask().set(id));
    wanted.present.reset(id);
    wanted.disabled.reset(id);
    move_to(entity, wanted);
    destroy_doomed();
}

void EntityStore::set_enabled(Entity entity, ComponentId id, bool enabled) {
    Archetype wanted = archetype(entity);
    wanted.disabled.set(id, wanted.present[id] && !enabled);
    move_to(entity, wanted);
}

void EntityStore::set_tag(Entity entity, TagId tag, bool wanted) {
    Archetype tagged = archetype(entity);
    tagged.set_tag(tag, wanted);
    move_to(entity, tagged);
}

void EntityStore::on_remove(ComponentId id, std::function<void(Entity)> hook) {
    hooks_.push_back({id, std::move(hook)});
}

std::vector<Chunk> EntityStore::chunks(const Query& query) {
    std::vector<Chunk> found;
    for (const std::unique_ptr<Table>& table : tables_) {
        if (!query.matches(table->archetype())) continue;
        for (std::size_t row = 0; row < table->size(); row += kChunkRows) found.emplace_back(*table, row, now_);
    }
    return found;
}

void EntityStore::reorder(const Archetype& archetype, std::span<const std::uint32_t> order) {
    begin_restructuring();
    Table& table = table_for(archetype);
    table.reorder(order, now_);
    for (std::uint32_t row = 0; row < table.size(); ++row) slots_[table.entities()[row].index].row = row;
}

void EntityStore::begin_restructuring() {
    HELIO_ASSERT(freezes_ == 0 && !in_hook_);
    restructured_ = now_;
}

Table& EntityStore::table_for(const Archetype& archetype) {
    Table*& table = table_of_[archetype];
    if (table == nullptr) table = tables_.emplace_back(std::make_unique<Table>(archetype)).get();
    return *table;
}

void EntityStore::move_to(Entity entity, const Archetype& archetype) {
    Slot& slot = slots_[entity.index];
    if (archetype == slot.table->archetype()) return;
    begin_restructuring();
    Table& table = table_for(archetype);
    const auto row = static_cast<std::uint32_t>(table.size());
    table.append({&entity, 1}, now_);
    table.copy_row(row, *slot.table, slot.row);
    vacate(slot);
    slot.table = &table;
    slot.row = row;
}

void EntityStore::vacate(const Slot& slot) {
    slots_[slot.table->entities().back().index].row = slot.row;
    slot.table->remove(slot.row, now_);
}

void EntityStore::run_hooks(Entity entity, const ComponentMask& lost) {
    in_hook_ = true;
    for (const Hook& hook : hooks_) {
        if (lost[hook.id]) hook.call(entity);
    }
    in_hook_ = false;
}

}  // namespace helio
