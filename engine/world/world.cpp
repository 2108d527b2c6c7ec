#include "engine/world/world.h"

#include "engine/world/hierarchy.h"

namespace helio {

World::World(int threads, Resources loaded) : resources(std::move(loaded)), jobs(threads) {
    resources.get<Names>().attach(entities);
    keep_families_whole(entities);
}

void World::each_chunk(const Query& query, const std::function<void(const Chunk&)>& work) {
    const EntityStore::Freeze freeze(entities);
    const std::vector<Chunk> chunks = entities.chunks(query);
    jobs.for_each(chunks.size(), [&](std::size_t i) { work(chunks[i]); });
}

void World::each_chunk(const Query& query, const std::function<void(const Chunk&, Commands&)>& work) {
    const EntityStore::Freeze freeze(entities);
    const std::vector<Chunk> chunks = entities.chunks(query);
    std::vector<Commands> queued(chunks.size());
    jobs.for_each(chunks.size(), [&](std::size_t i) { work(chunks[i], queued[i]); });
    for (Commands& of_chunk : queued) commands.append(std::move(of_chunk));
}

}  // namespace helio
