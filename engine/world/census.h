#pragma once

#include <algorithm>
#include <unordered_set>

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
    std::span<const T> samples() const {
        const Samples& samples = samples_[component_id<T>()];
        return {reinterpret_cast<const T*>(samples.values.data()), samples.counts.size()};
    }

    /// Whether any entry has all of these components.
    template <class... Ts>
    bool together() const {
        const ComponentMask wanted = component_mask<Ts...>();
        return std::any_of(masks_.begin(), masks_.end(),
                           [&](const ComponentMask& mask) { return (mask & wanted) == wanted; });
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
    std::unordered_set<ComponentMask> masks_;
};

}  // namespace helio
