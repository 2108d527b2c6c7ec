#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/ecs/entity_store.h"

namespace helio {

/// Gives each distinct word a number, counting from 0.
class Words {
public:
    std::uint32_t intern(std::string_view word);

    /// The number then stands for nothing, until a new word gets it by `replace`.
    void forget(std::uint32_t number) { numbers_.erase(std::exchange(words_[number], {})); }
    void replace(std::uint32_t number, std::string_view word);
    std::optional<std::uint32_t> find(std::string_view word) const;
    const std::string& operator[](std::uint32_t number) const { return words_[number]; }
    std::size_t size() const { return words_.size(); }
    std::vector<std::string_view> all() const { return {words_.begin(), words_.end()}; }

private:
    std::vector<std::string> words_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
};

/// The resource that maps tags to their TagIds.
struct Tags : Words {};

/// `cars[3]` is the stem "cars" and the copy 3. A million copies share one string.
struct Name {
    static constexpr std::uint32_t kOnly = ~0u;

    std::uint32_t stem = 0;
    std::uint32_t copy = kOnly;
};

/// The resource that finds entities by name. No two living entities have the same one.
class Names {
public:
    Words& stems() { return stems_; }

    /// Keeps the index in step with `store`, which must end first.
    void attach(EntityStore& store);

    /// False, and nothing changes, if another entity has the name. A structural change unless it had a Name.
    bool give(EntityStore& store, Entity entity, Name name);

    /// Splits "cars[3]". Nothing if no entity was ever declared with that stem.
    std::optional<Name> parse(std::string_view text) const;
    std::string text(Name name) const;

    Entity find(Name name) const;
    Entity find(std::string_view text) const;

private:
    static std::uint64_t key(Name name) { return std::uint64_t{name.stem} << 32 | name.copy; }
    void forget(const EntityStore& store, Entity entity);

    Words stems_;
    std::unordered_map<std::uint64_t, Entity> entities_;
};

}  // namespace helio
