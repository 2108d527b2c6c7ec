#pragma once

#include <functional>
#include <iterator>
#include <utility>
#include <vector>

#include "engine/ecs/entity_store.h"

namespace helio {

/// Structural changes that wait until no loop is running. One whose entity is gone by then does nothing.
class Commands {
public:
    using Command = std::function<void(EntityStore&)>;

    void push(Command command) { queue_.push_back(std::move(command)); }

    template <class... Ts>
    void create_with(const Ts&... components) {
        push([components...](EntityStore& store) { store.create_with(components...); });
    }

    void destroy(Entity entity) {
        push([entity](EntityStore& store) { store.destroy(entity); });
    }

    template <class T>
    void set(Entity entity, const T& component) {
        push_for(entity, [entity, component](EntityStore& store) { store.set(entity, component); });
    }

    template <class T>
    void remove(Entity entity) {
        push_for(entity, [entity](EntityStore& store) { store.remove(entity, component_id<T>()); });
    }

    template <class T>
    void set_enabled(Entity entity, bool enabled) {
        push_for(entity, [=](EntityStore& store) { store.set_enabled(entity, component_id<T>(), enabled); });
    }

    void append(Commands later) { std::move(later.queue_.begin(), later.queue_.end(), std::back_inserter(queue_)); }

    bool empty() const { return queue_.empty(); }

    /// Runs the commands in the order they were queued, those that they queue included.
    void apply(EntityStore& store) {
        while (!empty()) {
            for (const Command& command : std::exchange(queue_, {})) command(store);
        }
    }

private:
    template <class Function>
    void push_for(Entity entity, Function change) {
        push([entity, change](EntityStore& store) {
            if (store.alive(entity)) change(store);
        });
    }

    std::vector<Command> queue_;
};

}  // namespace helio
