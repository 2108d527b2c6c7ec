#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "engine/ecs/query.h"

namespace helio {

/// Owns entities and their components.
///
/// Creating, destroying, adding, removing, enabling and tagging are structural changes. They invalidate every
/// pointer, span and Chunk, and may happen only on one thread and outside any loop over chunks: queue them in
/// Commands there. The order of entities depends on the order of those changes and on nothing else.
class EntityStore {
public:
    /// Makes `count` entities in consecutive rows. Their components hold unspecified values until written.
    std::span<const Entity> create(const Archetype& archetype, std::size_t count);

    template <class... Ts>
    Entity create_with(const Ts&... components) {
        const Entity entity = create({component_mask<Ts...>(), {}, {}}, 1).front();
        ((*edit<Ts>(entity) = components), ...);
        return entity;
    }

    /// Does nothing if the entity is gone already.
    void destroy(Entity entity);

    bool alive(Entity entity) const {
        return entity.index < slots_.size() && slots_[entity.index].generation == entity.generation &&
               slots_[entity.index].table != nullptr;
    }

    std::size_t size() const { return slots_.size() - free_slots_.size(); }
    std::uint64_t total_created() const { return total_created_; }
    std::uint64_t total_destroyed() const { return total_created_ - size(); }

    /// The entity's component, enabled or not. Null if it has none or is gone.
    const std::byte* find(Entity entity, ComponentId id) const {
        return has(entity, id) ? slots_[entity.index].table->read(id, slots_[entity.index].row) : nullptr;
    }

    /// As `find`, and counts as a change.
    std::byte* edit(Entity entity, ComponentId id) {
        return has(entity, id) ? slots_[entity.index].table->write(id, slots_[entity.index].row, now_) : nullptr;
    }

    template <class T>
    const T* find(Entity entity) const {
        return reinterpret_cast<const T*>(find(entity, component_id<T>()));
    }

    template <class T>
    T* edit(Entity entity) {
        return reinterpret_cast<T*>(edit(entity, component_id<T>()));
    }

    // The entity must be alive for these.

    const Archetype& archetype(Entity entity) const;

    /// The component's bytes, which are unspecified if the entity had none.
    std::byte* add(Entity entity, ComponentId id);
    void remove(Entity entity, ComponentId id);

    /// Does nothing if the entity has no such component.
    void set_enabled(Entity entity, ComponentId id, bool enabled);
    void set_tag(Entity entity, TagId tag, bool wanted);

    /// Adds the component, or replaces its value.
    template <class T>
    void set(Entity entity, T component) {
        *reinterpret_cast<T*>(add(entity, component_id<T>())) = component;
    }

    /// Calls `hook` just before an entity loses the component, also by being destroyed. The only structural change
    /// that a hook may make is `destroy`, which takes effect before the outer call returns.
    void on_remove(ComponentId id, std::function<void(Entity)> hook);

    /// Row i of the archetype's table becomes what row `order[i]` was. A structural change.
    void reorder(const Archetype& archetype, std::span<const std::uint32_t> order);

    std::vector<Chunk> chunks(const Query& query);

    /// Every write and structural change so far is at or before the result, and every later one is after it.
    Version mark() { return now_++; }
    bool restructured_after(Version moment) const { return restructured_ > moment; }

    /// While one exists, a structural change is a broken contract.
    class Freeze {
    public:
        explicit Freeze(EntityStore& store) : store_(store) { ++store_.freezes_; }
        ~Freeze() { --store_.freezes_; }
        Freeze(const Freeze&) = delete;
        Freeze& operator=(const Freeze&) = delete;

    private:
        EntityStore& store_;
    };

private:
    struct Slot {
        Table* table = nullptr;
        std::uint32_t row = 0;
        std::uint32_t generation = 1;
    };

    struct Hook {
        ComponentId id;
        std::function<void(Entity)> call;
    };

    bool has(Entity entity, ComponentId id) const {
        return alive(entity) && slots_[entity.index].table->archetype().present[id];
    }

    void begin_restructuring();
    Table& table_for(const Archetype& archetype);
    void move_to(Entity entity, const Archetype& archetype);
    void vacate(const Slot& slot);
    void run_hooks(Entity entity, const ComponentMask& lost);
    void destroy_doomed();

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<std::unique_ptr<Table>> tables_;
    std::unordered_map<Archetype, Table*, Archetype::Hasher> table_of_;
    std::vector<Hook> hooks_;
    std::vector<Entity> doomed_;  // a stack in place of recursion, for deep families
    bool in_hook_ = false;
    int freezes_ = 0;
    Version now_ = 1;
    Version restructured_ = 0;
    std::uint64_t total_created_ = 0;
};

}  // namespace helio
