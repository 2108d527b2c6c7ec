#pragma once

#include "engine/world/scene.h"

namespace helio {

/// What a model that lacks one of its files does. A measurement must fail, since its workload would differ.
enum class Lacking { fails, warns };

/// How every command that loads a scene can change it.
struct SceneOptions {
    std::vector<std::string> set;
    std::string size;
    std::string threads;
    std::string replay;

    /// The same options, for another process's command line.
    std::vector<std::string> arguments() const;

    /// What was asked for, or else the number of cores.
    int threads_asked() const;

    /// More threads than cores would only take turns on them.
    int threads_used() const;
};

std::filesystem::path shipped_scene_folder();

/// In order of name.
std::vector<std::filesystem::path> shipped_scenes();

/// Loads a file, or the shipped scene of that name.
Scene load_scene_argument(const std::string& argument, const SceneOptions& options, const Registry& registry,
                          Lacking lacking = Lacking::fails, const decltype(SceneSource::on_file)& on_file = {});

/// The items that belong to a shard such as "2/4": all of them if `shard` is empty.
std::vector<std::size_t> items_of_shard(const std::string& shard, std::size_t count);

}  // namespace helio
