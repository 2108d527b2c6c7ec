#pragma once

// A replay file has a line of JSON for its header, and then one for each tick with input. docs/games.md describes it.

#include "engine/app/replay.h"
#include "engine/core/files.h"
#include "engine/world/scene.h"

namespace helio {

/// Writes as the play goes, so a crash loses nothing before it.
class ReplayWriter {
public:
    /// Refuses to replace a file that is not a replay.
    ReplayWriter(const std::filesystem::path& path, const Scene& scene);

    void add(const TickInput& input);
    void finish(std::int64_t ticks, const Hash& state);

private:
    std::optional<AppendFile> file_;
};

/// The resource that holds the state which a replay's recording ended in. Empty if that was cut short.
struct RecordedState {
    std::string hash;
};

/// Makes the scene play the file, which becomes part of its workload.
void attach_replay(const std::filesystem::path& path, Scene& scene);

}  // namespace helio
