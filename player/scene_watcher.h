#pragma once

#include <map>

#include "engine/app/engine.h"
#include "player/scene_argument.h"

namespace helio {

/// Plays a scene again whenever one of its files is saved. After a broken edit the last good scene plays on.
class SceneWatcher {
public:
    SceneWatcher(std::string argument, SceneOptions options, const Registry& registry)
        : argument_(std::move(argument)), options_(std::move(options)), registry_(registry) {}

    /// Loads the scene, and from then on watches every file that it named.
    Scene load();

    /// Between frames.
    void poll(Engine& engine);

private:
    /// Goes by the path and not by an open file, so it sees an editor that saves by renaming.
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp stamp_of(const std::filesystem::path& file);

    std::string argument_;
    SceneOptions options_;
    const Registry& registry_;
    std::map<std::filesystem::path, Stamp> stamps_;
    double next_poll_ms_ = 0;
    bool has_changed_ = false;
};

}  // namespace helio
