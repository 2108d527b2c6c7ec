#include "engine/assets/loader.h"

#include <gmock/gmock.h>

#include <latch>

#include "engine/core/error.h"

namespace helio {
namespace {

using Priority = Loader::Priority;

TEST(Loader, LoadsOnceAndForgetsWithTheLastUser) {
    Loader loader;
    int loads = 0;
    const auto load = [&] {
        return loader.load<int>("key", Priority::normal, [&](const Loader::Cancelled&) { return ++loads; });
    };
    {
        const Asset<int> held = load();
        EXPECT_EQ(load().get(), 1);
    }
    loader.wait();
    EXPECT_EQ(load().get(), 2);
}

TEST(Loader, TakesUrgentWorkFirstSkipsUnwantedWorkAndKeepsErrors) {
    Loader loader(1);
    std::latch queued(1);
    std::string order;
    const auto load = [&](const std::string& key, Priority priority) {
        return loader.load<int>(key, priority, [&, key](const Loader::Cancelled&) -> int {
            queued.wait();
            order += key;
            throw InputError("no {}", key);
        });
    };
    const Asset<int> first = load("a", Priority::high);
    const Asset<int> last = load("c", Priority::normal);
    load("x", Priority::high);
    const Asset<int> urgent = load("b", Priority::high);
    queued.count_down();
    loader.wait();
    EXPECT_EQ(order, "abc");
    EXPECT_THROW(last.get(), InputError);
}

}  // namespace
}  // namespace helio
