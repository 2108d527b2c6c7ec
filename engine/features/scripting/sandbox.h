#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <lua.hpp>
#include <mutex>
#include <optional>
#include <thread>

#include "engine/core/error.h"
#include "engine/core/random.h"

namespace helio {

/// A script's failure, which reads "FILE:LINE: error: ...".
class ScriptError : public InputError {
public:
    using InputError::InputError;
    std::string report() const override { return what(); }
};

/// Lua for code from anyone. It has no files, processes, clock or bytecode, behaves the same in every process, and
/// ends a script that takes too much time or memory.
class LuaSandbox {
public:
    static constexpr std::size_t kMostBytes = std::size_t{512} << 20;
    static constexpr int kMostSeconds = 3;

    explicit LuaSandbox(std::uint64_t seed);
    ~LuaSandbox();
    LuaSandbox(const LuaSandbox&) = delete;
    LuaSandbox& operator=(const LuaSandbox&) = delete;

    lua_State* state() const { return state_; }
    static LuaSandbox& of(lua_State* state) { return **static_cast<LuaSandbox**>(lua_getextraspace(state)); }

    /// As `lua_call`, but what goes wrong is thrown as a ScriptError.
    void call(int arguments, int results);

    /// Runs C++ that uses the stack, with its errors caught in the same way.
    void protect(const std::function<void()>& work);

    /// Tables and Lua functions are numbered as they are made.
    static std::uint64_t birth_of(const void* object);

    Random random;
    void* owner = nullptr;

private:
    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
    void watch();
    [[noreturn]] void fail(int status);

    std::size_t bytes_ = 0;
    std::uint64_t births_ = 0;
    std::string place_without_memory_;
    lua_State* state_ = nullptr;

    std::atomic<std::uint64_t> calls_ = 0;  // odd during one
    std::mutex mutex_;
    std::condition_variable ending_;
    bool has_ended_ = false;
    std::thread watchdog_;
};

/// "FILE:LINE" of the innermost script that is running.
std::string script_place(lua_State* state);

/// Makes a function's C++ exceptions Lua's errors, at the script's line.
template <int (*function)(lua_State*)>
int guarded(lua_State* state) {
    try {
        return function(state);
    } catch (const std::exception& failure) {
        return luaL_error(state, "%s", failure.what());
    }
}

/// Opens the libraries that are safe, with stand-ins for what would differ between processes.
void open_safe_libraries(lua_State* state);

/// Its address is the key under which an entity's table holds its handle. Scripts never see that key.
inline constexpr char kHandleKey = 0;

}  // namespace helio
