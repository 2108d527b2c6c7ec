#pragma once

#include <variant>

#include "engine/world/registry.h"

namespace helio {

struct Event {
    using Value = std::variant<std::monostate, bool, double, std::string, Vec3, Entity>;

    std::string name;
    Value value;
};

/// The resource that queues events. They are handled at the start of the next tick, in the order they were sent.
class Events {
public:
    /// Returns true to consume the event, so that no later handler gets it.
    using Handler = std::function<bool(World&, const Event&)>;

    /// Not from parallel code. Throws an InputError if a runaway has filled the queue.
    void send(Event event);
    void listen(Handler handler) { handlers_.push_back(std::move(handler)); }

    void deliver(World& world);

private:
    std::vector<Event> queue_;
    std::size_t bytes_ = 0;
    std::deque<Handler> handlers_;
};

/// The resource through which a scene asks things of whatever plays it.
struct Requests {
    bool quit = false;
    std::optional<std::filesystem::path> next_scene;
};

/// The resource that holds the section `scenes`: the files that a scene may switch to.
struct OtherScenes : std::map<std::string, std::filesystem::path> {};

/// Add it after the timeline, so that what that sends arrives in the same tick.
void add_events(Registry& registry);

}  // namespace helio
