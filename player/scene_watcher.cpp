#include "player/scene_watcher.h"

#include "engine/app/overlay.h"
#include "engine/core/log.h"

namespace helio {

SceneWatcher::Stamp SceneWatcher::stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

Scene SceneWatcher::load() {
    return load_scene_argument(argument_, options_, registry_, Lacking::warns,
                               [&](const std::filesystem::path& file) { stamps_[file] = stamp_of(file); });
}

void SceneWatcher::poll(Engine& engine) {
    constexpr double kPeriodMs = 100;
    if (now_ms() < next_poll_ms_) return;
    next_poll_ms_ = now_ms() + kPeriodMs;

    // It waits for one quiet period, so that a file is not read while it is being written.
    bool is_changing = false;
    for (auto& [file, stamp] : stamps_) {
        const Stamp now = stamp_of(file);
        is_changing |= std::exchange(stamp, now) != now;
    }
    if (!std::exchange(has_changed_, is_changing) || is_changing) return;
    try {
        engine.replace_scene(load(), Engine::CameraAfter::stays);
        engine.overlay()->message.clear();
        log::info("reloaded {}", argument_);
    } catch (const InputError& failure) {
        log::failure(failure);
        engine.overlay()->message = failure.report();
    }
}

}  // namespace helio
