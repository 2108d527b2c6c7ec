#pragma once

#include <gmock/gmock.h>

#include "engine/app/features.h"
#include "engine/world/simulation.h"

namespace helio {

using testing::HasSubstr;

inline Scene load(const std::string& text, const std::vector<std::string>& overrides = {}) {
    return load_scene({"scene.yaml", overrides, text}, standard_registry());
}

/// What loading reports. Empty if the scene is fine.
inline std::string errors_in(const std::string& text, const std::vector<std::string>& overrides = {}) {
    try {
        load(text, overrides);
        return "";
    } catch (const InputError& failure) {
        return failure.what();
    }
}

/// A scene in play, without a driver.
class Play : public Simulation {
public:
    explicit Play(const std::string& text, const std::vector<std::string>& overrides = {}, int threads = 1)
        : Simulation(load(text, overrides), standard_registry(), threads) {}

    Play& run(int ticks) {
        Profiler profiler;
        for (int i = 0; i < ticks; ++i) tick(profiler);
        return *this;
    }

    /// A named entity's component, which must exist.
    template <class T>
    const T& get(std::string_view name) {
        const T* component = world().entities.find<T>(world().find(name));
        if (component == nullptr) throw std::out_of_range("no such component on " + std::string(name));
        return *component;
    }

    template <class T>
    std::size_t count() {
        std::size_t total = 0;
        for (const Chunk& chunk : world().entities.chunks(Query::with<T>())) total += chunk.size();
        return total;
    }
};

MATCHER_P3(IsNear, x, y, z, "") {
    *result_listener << "which is (" << arg.x << ", " << arg.y << ", " << arg.z << ")";
    return glm::distance(Vec3(arg), Vec3(x, y, z)) < 1e-3f;
}

}  // namespace helio
