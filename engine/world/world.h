#pragma once

#include "engine/core/jobs.h"
#include "engine/core/resources.h"
#include "engine/ecs/commands.h"
#include "engine/world/names.h"

namespace helio {

/// Far above real use, and low enough to refuse a scene before it takes the machine's memory.
inline constexpr int kMostEntities = 20'000'000;

/// Everything that systems work on.
class World {
public:
    explicit World(int threads, Resources loaded = {});
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    Resources resources;
    EntityStore entities;
    Commands commands;  ///< Applied at the end of each stage.
    Jobs jobs;
    std::int64_t tick = 0;  ///< The one being run, or else the last one. The first is 1.

    /// A null handle if no living entity has the name.
    Entity find(std::string_view name) { return resources.get<Names>().find(name); }

    /// Runs `work` on the matching chunks in parallel. It may write to its own chunk, and read what none writes.
    void each_chunk(const Query& query, const std::function<void(const Chunk&)>& work);

    /// As above. What it queues joins `commands` in chunk order, so the number of threads changes nothing.
    void each_chunk(const Query& query, const std::function<void(const Chunk&, Commands&)>& work);
};

}  // namespace helio
