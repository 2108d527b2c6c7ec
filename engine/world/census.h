#pragma once

#include <array>

#include "engine/world/blueprint.h"

namespace helio {

/// The resource that tells, before the first frame, how many entities may ever have each component.
class Census {
public:
    /// Infinite where the timeline keeps adding them.
    template <class T>
    double most() const {
        return most_[component_id<T>()];
    }

    void add(ComponentId id, double count) { most_[id] += count; }
    void add(const Blueprint& blueprint, double spawns);

private:
    std::array<double, kMostComponentTypes> most_{};
};

}  // namespace helio
