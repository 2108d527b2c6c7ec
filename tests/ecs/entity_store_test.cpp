#include <gtest/gtest.h>
#include "tests/support/properties.h"

#include <set>

#include "engine/world/world.h"

namespace helio {
namespace {

struct Number {
    int value;
};

struct Wide {
    std::array<double, 5> values;
};

/// What the store should say about one entity.
struct Expected {
    Entity entity;
    bool alive = true;
    std::optional<int> number;
    bool number_enabled = true;
    std::optional<double> wide;
    bool tagged = false;
};

void change(EntityStore& store, Expected& model, int action, int value) {
    if (action == 0) {
        store.destroy(model.entity);
        model.alive = false;
    }
    if (!model.alive) return;
    if (action == 1) store.set(model.entity, Number{model.number.emplace(value)});
    if (action == 2) store.set(model.entity, Wide{{0, 0, 0, 0, model.wide.emplace(value)}});
    if (action == 3) {
        store.remove(model.entity, component_id<Number>());
        model.number.reset();
        model.number_enabled = true;
    }
    if (action == 4) {
        store.set_enabled(model.entity, component_id<Number>(), value % 2 == 0);
        model.number_enabled = value % 2 == 0 || !model.number;
    }
    if (action == 5) store.set_tag(model.entity, 7, model.tagged = !model.tagged);
}

std::multiset<std::uint32_t> found_by(EntityStore& store, const Query& query) {
    std::multiset<std::uint32_t> found;
    for (const Chunk& chunk : store.chunks(query)) {
        for (const Entity entity : chunk.entities()) found.insert(entity.index);
    }
    return found;
}

RC_GTEST_PROP(EntityStore, AgreesWithASimpleModel,
              (const std::vector<std::tuple<std::uint8_t, std::uint16_t, int>>& steps)) {
    EntityStore store;
    std::vector<Expected> models;
    for (const auto& [action, target, value] : steps) {
        if (models.empty() || action % 8 >= 6) {
            models.push_back({store.create_with(Number{value}), true, value});
        } else {
            change(store, models[target % models.size()], action % 8, value);
        }
    }
    std::multiset<std::uint32_t> numbered;
    std::multiset<std::uint32_t> tagged;
    for (const Expected& model : models) {
        const auto* number = store.find<Number>(model.entity);
        const auto* wide = store.find<Wide>(model.entity);
        RC_ASSERT(store.alive(model.entity) == model.alive);
        RC_ASSERT((number != nullptr) == (model.alive && model.number));
        RC_ASSERT((wide != nullptr) == (model.alive && model.wide));
        if (number != nullptr) RC_ASSERT(number->value == *model.number);
        if (wide != nullptr) RC_ASSERT(wide->values[4] == *model.wide);
        if (number != nullptr && model.number_enabled) numbered.insert(model.entity.index);
        if (model.alive && model.tagged) tagged.insert(model.entity.index);
    }
    RC_ASSERT(found_by(store, Query::with<Number>()) == numbered);
    RC_ASSERT(found_by(store, {.tag = 7}) == tagged);
    RC_ASSERT(store.total_created() == models.size());
}

TEST(EntityStore, AnOldHandleNeverNamesANewEntity) {
    EntityStore store;
    const Entity old = store.create_with(Number{1});
    store.destroy(old);
    const Entity fresh = store.create_with(Number{2});
    store.destroy(old);
    EXPECT_EQ(fresh.index, old.index);
    EXPECT_EQ(store.find<Number>(old), nullptr);
    EXPECT_EQ(store.find<Number>(fresh)->value, 2);
}

TEST(EntityStore, TracksChangesByChunk) {
    EntityStore store;
    const Entity last = store.create({component_mask<Number>()}, kChunkRows + 1).back();
    const Version before = store.mark();
    store.edit<Number>(last)->value = 1;
    const std::vector<Chunk> chunks = store.chunks({});
    EXPECT_FALSE(chunks[0].changed_after<Number>(before));
    EXPECT_TRUE(chunks[1].changed_after<Number>(before));
    EXPECT_FALSE(store.restructured_after(before));
}

TEST(Commands, WaitForTheLoopAndKeepChunkOrderOnAnyNumberOfThreads) {
    World world(8);
    for (int i = 0; i < 50'000; ++i) world.entities.create_with(Number{i});
    world.each_chunk(Query::with<Number>(), [](const Chunk& chunk, Commands& commands) {
        commands.destroy(chunk.entities()[0]);
        commands.set(chunk.entities()[0], Number{-1});
        commands.create_with(Wide{{static_cast<double>(chunk.read<Number>()[0].value)}});
    });
    EXPECT_TRUE(world.entities.chunks(Query::with<Wide>()).empty());
    world.commands.apply(world.entities);
    const std::span<const Wide> made = world.entities.chunks(Query::with<Wide>()).front().read<Wide>();
    ASSERT_EQ(made.size(), 49);
    for (std::size_t i = 0; i < made.size(); ++i) EXPECT_EQ(made[i].values[0], i * kChunkRows);
    EXPECT_EQ(world.entities.size(), 50'000);
}

}  // namespace
}  // namespace helio
