#include "engine/render/still_chunks.h"

namespace helio {

std::vector<StillChunks::Open> StillChunks::open(EntityStore& store, const std::vector<DrawableChunk>& drawables,
                                                 const Frustum& frustum) {
    const Version last = std::exchange(moment_, store.mark());
    const bool same_chunks = !store.restructured_after(last) && entries_.size() == drawables.size();
    entries_.resize(drawables.size());
    std::vector<Open> found;
    for (std::size_t i = 0; i < drawables.size(); ++i) {
        const DrawableChunk& chunk = drawables[i];
        const auto identity = [&] { return Identity(chunk->entities().front(), chunk->size(), chunk.of_models()); };
        Entry& entry = entries_[i];
        const bool is_still = (same_chunks || entry.identity == identity()) && !chunk.changed_after(last);
        if (!is_still) entry = {identity()};
        if (!entry.box || reaches_into(frustum, *entry.box))
            found.push_back({i, is_still && !entry.box ? &entry.box : nullptr});
    }
    return found;
}

}  // namespace helio
