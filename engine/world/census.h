#pragma once

#include <array>

#include "engine/world/blueprint.h"

namespace helio {

/// The resource that tells, before the first frame, which components a scene's entities may ever have.
/// It lets a scene pay only for the features that it uses.
class Census {
public:
    /// An upper bound on the entities whose T passes `test`. Infinite where the timeline keeps adding them.
    /// A random field has one sample's value.
    template <class T, class Test>
    double most(const Test& test) const {
        const Samples& samples = samples_[component_id<T>()];
        double total = 0;
        for (std::size_t i = 0; i < samples.counts.size(); ++i) {
            if (test(reinterpret_cast<const T*>(samples.values.data())[i])) total += samples.counts[i];
        }
        return total;
    }

    template <class T>
    double most() const {
        return most<T>([](const T&) { return true; });
    }

    void add(ComponentId id, const Patch& value, double count);
    void add(const Blueprint& blueprint, double spawns);

private:
    struct Samples {
        std::vector<std::byte> values;
        std::vector<double> counts;
    };

    std::array<Samples, kMostComponentTypes> samples_;
};

}  // namespace helio
