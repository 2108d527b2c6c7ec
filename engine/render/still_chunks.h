#pragma once

#include "engine/render/drawables.h"
#include "engine/render/view.h"

namespace helio {

/// The resource that holds a box for each chunk that has stood still since the cull before last.
class StillChunks {
public:
    struct Open {
        std::size_t chunk;
        std::optional<Box>* box;  ///< To be filled in, unless it is null.
    };

    /// The chunks that have to be looked into: all but those whose box is out of view.
    std::vector<Open> open(EntityStore& store, const std::vector<DrawableChunk>& drawables, const Frustum& frustum);

private:
    using Identity = std::tuple<Entity, std::size_t, bool>;

    struct Entry {
        Identity identity;
        std::optional<Box> box;
    };

    std::vector<Entry> entries_;
    Version moment_ = 0;
};

}  // namespace helio
