#include "engine/world/events.h"

#include "engine/core/files.h"
#include "engine/world/loading.h"

namespace helio {

void Events::send(Event event) {
    constexpr std::size_t kMostQueued = 1'000'000;
    constexpr std::size_t kMostMegabytes = 256;
    if (queue_.size() == kMostQueued) throw InputError("more than {} events were sent in one tick", kMostQueued);
    const auto* text = std::get_if<std::string>(&event.value);
    bytes_ += event.name.size() + (text != nullptr ? text->size() : 0);
    if (bytes_ > kMostMegabytes * 1'000'000)
        throw InputError("one tick's events hold more than {} MB of text", kMostMegabytes);
    queue_.push_back(std::move(event));
}

void Events::deliver(World& world) {
    bytes_ = 0;
    for (const Event& event : std::exchange(queue_, {})) {
        for (std::size_t i = 0; i < handlers_.size() && !handlers_[i](world, event);) ++i;
    }
}

static void read_other_scenes(Reader& reader, const Node& section) {
    if (!reader.expect_map(section, "scene name")) return;
    for (const Node& entry : section.children) {
        FileName file;
        reader.read(entry, file);
        if (!file) continue;
        try {
            reader.note_value(nullptr, 0, Hash().add(entry.key).add(read_file(file.path, kSourceText)));
            reader.resources().get<OtherScenes>()[entry.key] = file.path;
        } catch (const InputError& failure) {
            reader.error(file.where, "{}", failure.what());
        }
    }
}

void add_events(Registry& registry) {
    static const Type scenes = map_of(type_of<FileName>());
    registry.add_section({"scenes", "Scene files that scripts may switch to.", &scenes, read_other_scenes});
    registry.add_system({.name = "events", .run = [](World& world) { world.resources.get<Events>().deliver(world); }});
}

}  // namespace helio
