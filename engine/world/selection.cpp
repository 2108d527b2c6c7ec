#include "engine/world/selection.h"

#include <bit>

#include "engine/core/random.h"

namespace helio {
namespace {

using Groups = std::vector<std::span<const Entity>>;

/// `count` distinct entities, in their order. Floyd's sampling takes one draw each and never copies the rest.
std::vector<Entity> sample(const Groups& groups, std::size_t count, Random random) {
    std::uint32_t total = 0;
    for (const std::span<const Entity> group : groups) total += static_cast<std::uint32_t>(group.size());

    std::vector<std::uint64_t> taken(total / 64 + 1);
    for (auto last = static_cast<std::uint32_t>(total - std::min<std::size_t>(count, total)); last < total; ++last) {
        std::uint32_t pick = random.below(last + 1);
        if ((taken[pick / 64] >> pick % 64 & 1) != 0) pick = last;
        taken[pick / 64] |= std::uint64_t{1} << pick % 64;
    }

    std::vector<Entity> chosen;
    auto group = groups.begin();
    std::size_t group_start = 0;
    for (std::size_t word = 0; word < taken.size(); ++word) {
        for (std::uint64_t bits = taken[word]; bits != 0; bits &= bits - 1) {
            const std::size_t index = word * 64 + static_cast<std::size_t>(std::countr_zero(bits));
            while (index >= group_start + group->size()) group_start += (group++)->size();
            chosen.push_back((*group)[index - group_start]);
        }
    }
    return chosen;
}

std::optional<Conflict> check_selection(const SelectionEntry& entry) {
    if (entry.entity.text.empty() != entry.tag.text.empty()) return std::nullopt;
    return Conflict{"tag", "give either 'entity' or 'tag'"};
}

}  // namespace

Type describe(Tag<SelectionEntry>) {
    return checked(
               record<SelectionEntry>(
                   "selection",
                   field("entity", &SelectionEntry::entity,
                         "One entity, such as `cars[2]`, or all copies, such as `cars`."),
                   field("tag", &SelectionEntry::tag, "Every entity with this tag."),
                   field("count", &SelectionEntry::count, "At most this many of them, chosen at random.").at_least(0)),
               check_selection)
        .with_shorthand("entity");
}

Selection::Selection(Reader& reader, const SelectionEntry& entry) : count_(entry.count) {
    const Reader::Scope scope(reader, entry.entity.text + entry.tag.text);
    stream_ = reader.new_stream();
    if (!entry.entity.text.empty()) {
        auto& names = reader.resources().get<Names>();
        name_ = names.parse(entry.entity.text);
        if (!name_) reader.unknown(entry.entity.where, "entity", entry.entity.text, names.stems().all());
    }
    if (!entry.tag.text.empty()) {
        const auto& tags = reader.resources().get<Tags>();
        tag_ = tags.find(entry.tag.text);
        if (!tag_) reader.unknown(entry.tag.where, "tag", entry.tag.text, tags.all());
    }
}

std::vector<Entity> Selection::choose(World& world) {
    const std::vector<Entity> by_name = named(world);
    Groups groups{by_name};
    if (tag_) {
        for (const Chunk& chunk : world.entities.chunks({.tag = tag_})) groups.push_back(chunk.entities());
    }
    const std::uint64_t use = uses_++;
    return sample(groups, count_ ? count_->at(use) : kMostEntities, Random::at(stream_, use));
}

std::vector<Entity> Selection::named(World& world) const {
    if (!name_) return {};
    if (const Entity only = world.resources.get<Names>().find(*name_)) return {only};
    std::vector<Entity> copies;
    if (name_->copy != Name::kOnly) return copies;
    for (const Chunk& chunk : world.entities.chunks(Query::with<Name>())) {
        const std::span<const Name> names = chunk.read<Name>();
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            if (names[i].stem == name_->stem) copies.push_back(chunk.entities()[i]);
        }
    }
    return copies;
}

}  // namespace helio
