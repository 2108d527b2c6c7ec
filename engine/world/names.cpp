#include "engine/world/names.h"

#include <charconv>

namespace helio {

std::uint32_t Words::intern(std::string_view word) {
    const auto [entry, is_new] = numbers_.try_emplace(std::string(word), static_cast<std::uint32_t>(words_.size()));
    if (is_new) words_.emplace_back(word);
    return entry->second;
}

void Words::replace(std::uint32_t number, std::string_view word) {
    words_[number] = word;
    numbers_.emplace(word, number);
}

std::optional<std::uint32_t> Words::find(std::string_view word) const {
    const auto entry = numbers_.find(std::string(word));
    return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
}

void Names::attach(EntityStore& store) {
    store.on_remove(component_id<Name>(), [this, &store](Entity entity) { forget(store, entity); });
}

bool Names::give(EntityStore& store, Entity entity, Name name) {
    if (const Entity owner = find(name)) return owner == entity;
    forget(store, entity);
    store.set(entity, name);
    entities_[key(name)] = entity;
    return true;
}

void Names::forget(const EntityStore& store, Entity entity) {
    const Name* name = store.find<Name>(entity);
    if (name != nullptr && find(*name) == entity) entities_.erase(key(*name));
}

std::optional<Name> Names::parse(std::string_view text) const {
    Name name;
    const std::size_t bracket = text.rfind('[');
    if (bracket != std::string_view::npos && text.ends_with(']')) {
        const auto [end, status] = std::from_chars(&text[bracket + 1], &text.back(), name.copy);
        if (status != std::errc() || end != &text.back()) return std::nullopt;
        text = text.substr(0, bracket);
    }
    const std::optional<std::uint32_t> stem = stems_.find(text);
    if (!stem) return std::nullopt;
    name.stem = *stem;
    return name;
}

std::string Names::text(Name name) const {
    return name.copy == Name::kOnly ? stems_[name.stem] : fmt::format("{}[{}]", stems_[name.stem], name.copy);
}

Entity Names::find(Name name) const {
    const auto entry = entities_.find(key(name));
    return entry == entities_.end() ? Entity{} : entry->second;
}

Entity Names::find(std::string_view text) const {
    const std::optional<Name> name = parse(text);
    return name ? find(*name) : Entity{};
}

}  // namespace helio
