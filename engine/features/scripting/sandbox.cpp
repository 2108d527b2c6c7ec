#include "engine/features/scripting/sandbox.h"

#include <regex>

#include "engine/core/log.h"
#include "engine/core/text.h"

namespace helio {
namespace {

/// Before each of Lua's blocks.
struct alignas(16) Header {
    std::uint64_t birth;
};

std::string report_at(const std::string& place, std::string_view message) {
    return printable(fmt::format("{}: error: {:.2000}", place, message));
}

/// Lua shortens long file names in its own messages, so the place is put in again.
int describe_error(lua_State* state) {
    const char* text = lua_tostring(state, 1);
    std::string message = text != nullptr ? text : "the script raised an error that is not text";
    std::smatch prefix;
    const std::string start = message.substr(0, LUA_IDSIZE + 16);
    if (std::regex_search(start, prefix, std::regex(":[0-9]+: ")))
        message.erase(0, static_cast<std::size_t>(prefix.position() + prefix.length()));
    lua_pushstring(state, report_at(script_place(state), message).c_str());
    return 1;
}

std::string overtime() {
    return fmt::format("the script has run for {} s without returning", LuaSandbox::kMostSeconds);
}

}  // namespace

std::string script_place(lua_State* state) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
        lua_getinfo(state, "Sl", &frame);
        if (frame.currentline > 0) return fmt::format("{}:{}", frame.source + 1, frame.currentline);
    }
    return "script";
}

LuaSandbox::LuaSandbox(std::uint64_t seed) : random(seed), state_(lua_newstate(allocate, this)) {
    if (state_ == nullptr) throw std::bad_alloc();
    *static_cast<LuaSandbox**>(lua_getextraspace(state_)) = this;
    open_safe_libraries(state_);
    watchdog_ = std::thread([this] { watch(); });
}

LuaSandbox::~LuaSandbox() {
    {
        const std::lock_guard lock(mutex_);
        has_ended_ = true;
    }
    ending_.notify_one();
    watchdog_.join();
    lua_close(state_);
}

void* LuaSandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
    LuaSandbox& self = *static_cast<LuaSandbox*>(sandbox);
    Header* header = block != nullptr ? static_cast<Header*>(block) - 1 : nullptr;
    const std::size_t others = self.bytes_ - (block != nullptr ? old_size : 0);
    if (size == 0) {
        std::free(header);
        self.bytes_ = others;
        return nullptr;
    }
    auto* moved =
        size > kMostBytes - others ? nullptr : static_cast<Header*>(std::realloc(header, sizeof(Header) + size));
    if (moved == nullptr) {
        if (self.state_ != nullptr) self.place_without_memory_ = script_place(self.state_);
        return nullptr;
    }
    if (block == nullptr) moved->birth = ++self.births_;
    self.bytes_ = others + size;
    return moved + 1;
}

std::uint64_t LuaSandbox::birth_of(const void* object) {
    return (static_cast<const Header*>(object) - 1)->birth;
}

void LuaSandbox::call(int arguments, int results) {
    const int handler = lua_gettop(state_) - arguments;
    lua_pushcfunction(state_, describe_error);
    lua_insert(state_, handler);
    const std::uint64_t before = calls_.load(std::memory_order_relaxed);
    calls_.store((before + 2) | 1, std::memory_order_relaxed);
    const int status = lua_pcall(state_, arguments, results, handler);
    calls_.store(((calls_.load(std::memory_order_relaxed) + 2) & ~std::uint64_t{1}) | (before & 1),
                 std::memory_order_relaxed);
    lua_remove(state_, handler);
    if (status != LUA_OK) fail(status);
}

void LuaSandbox::protect(const std::function<void()>& work) {
    // Lua catches every exception, and keeps nothing of one that is not its own.
    std::exception_ptr thrown;
    std::function<void()> caught = [&] {
        try {
            work();
        } catch (const std::exception&) {
            thrown = std::current_exception();
        }
    };
    const lua_CFunction run = [](lua_State* state) {
        void* function = lua_touserdata(state, 1);
        lua_settop(state, 0);
        return (*static_cast<std::function<void()>*>(function))(), 0;
    };
    lua_pushcfunction(state_, run);
    lua_pushlightuserdata(state_, &caught);
    if (const int status = lua_pcall(state_, 1, 0, 0); status != LUA_OK) fail(status);
    if (thrown) std::rethrow_exception(thrown);
}

void LuaSandbox::fail(int status) {
    const char* text = lua_tostring(state_, -1);
    const std::string message =
        status == LUA_ERRMEM
            ? report_at(place_without_memory_, fmt::format("the scripts need more than {} MB", kMostBytes >> 20))
        : text != nullptr ? text
                          : "script: error";
    lua_pop(state_, 1);
    throw ScriptError("{}", message);
}

/// A hook that counted instructions would halve Lua's speed. This counts its own naps, so a paused process is not late.
void LuaSandbox::watch() {
    constexpr int kNapsInSecond = 10;
    std::unique_lock lock(mutex_);
    std::uint64_t seen = 0;
    for (int naps = 0;
         !ending_.wait_for(lock, std::chrono::milliseconds(1000 / kNapsInSecond), [this] { return has_ended_; });) {
        const std::uint64_t now = calls_.load(std::memory_order_relaxed);
        naps = now % 2 == 1 && now == seen ? naps + 1 : 0;
        seen = now;
        if (naps == kMostSeconds * kNapsInSecond) {
            // It fires at every instruction from now on, so a `pcall` can't outlast it.
            lua_sethook(
                state_, [](lua_State* state, lua_Debug*) { luaL_error(state, "%s", overtime().c_str()); },
                LUA_MASKCOUNT, 1);
        } else if (naps == (kMostSeconds + 2) * kNapsInSecond) {
            // It is stuck where no hook runs, as in matching a pattern, and nothing can bring that thread back.
            log::write(log::Level::error, report_at(script_place(state_), overtime()));
            std::_Exit(2);
        }
    }
}

}  // namespace helio
