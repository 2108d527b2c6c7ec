#pragma once

#include <functional>
#include <map>

#include "engine/schema/patch.h"
#include "engine/world/world.h"

namespace helio {

enum class Ease { smooth, linear, in, out };

/// How long a change takes, and how it starts and ends.
struct Pace {
    std::int64_t ticks = 0;
    Ease ease = Ease::smooth;
};

/// A value that the timeline changes: a component, a setting or a material.
struct Target {
    std::uint64_t kind = 0;  ///< With `entity`, it tells targets apart.
    Entity entity;
    std::function<void*(World&, Entity)> find;  ///< Counts as a change. Null once the value is gone.
};

/// The resource that holds the changes which are under way.
class Easing {
public:
    /// Of the action that is running.
    Pace pace;

    /// Calls `step` in each of the next ticks with the share of the way, and last with 1. It replaces whatever was
    /// changing the same field, which is `offset` bytes into the target.
    void start(const World& world, const Target& target, std::size_t offset, std::function<void(World&, float)> step);
    void stop(const Target& target, std::size_t offset);

    void advance(World& world);

private:
    using Key = std::tuple<std::uint64_t, std::uint32_t, std::uint32_t, std::size_t>;

    struct Running {
        std::int64_t start;
        Pace pace;
        std::function<void(World&, float)> step;
    };

    static Key key_of(const Target& target, std::size_t offset) {
        return {target.kind, target.entity.index, target.entity.generation, offset};
    }

    std::map<Key, Running> running_;
};

/// Applies a patch at the running action's pace. Fields with nothing between two values change at once.
void change_value(World& world, const Target& target, const Patch& patch, std::uint64_t copy);

}  // namespace helio
