#pragma once

#include "engine/features/scripting/sandbox.h"
#include "engine/features/scripting/script.h"
#include "engine/world/events.h"

namespace helio {

/// Runs a world's scripts, one after the other.
class ScriptHost {
public:
    explicit ScriptHost(World& owner);

    static ScriptHost& of(lua_State* state) { return *static_cast<ScriptHost*>(LuaSandbox::of(state).owner); }

    /// Calls `on_start` for each script that is new to its entity.
    void start();
    void update();
    void late_update();

    /// Pushes the entity's table, which is `self` to its scripts. Nil if the handle is null.
    void push_entity(Entity entity);

    World& world;
    const Registry& registry;

private:
    enum Hook { kStart, kUpdate, kLateUpdate, kCollision, kCollisionExit, kEvent, kHooks };
    using Hooks = std::array<int, kHooks>;  // references into Lua's registry

    struct Known {
        std::uint32_t generation = 0;
        int table = LUA_NOREF;
        std::uint32_t started_list = 0;
    };

    Known& known(Entity entity);
    const Hooks& hooks_of(std::uint32_t script);
    void start_new();
    void start_script(Entity entity, std::uint32_t script);
    void deliver_collisions();
    bool deliver(const Event& event);

    /// `push` gives the arguments after `self`, and returns how many. True if a script consumed the call.
    template <class Push>
    bool call(Entity entity, Hook hook, const Push& push);

    template <class Push>
    bool call_all(Hook hook, const Push& push);

    const ScriptLibrary& library_;
    LuaSandbox sandbox_;
    lua_State* lua_;
    std::deque<std::optional<Hooks>> hooks_;
    std::array<bool, kHooks> is_used_{};
    std::vector<Known> known_;  // by entity
    Version moment_ = 0;
};

}  // namespace helio
