#include "engine/world/flight.h"

#include "engine/world/look_at.h"
#include "engine/world/selection.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

/// A Catmull-Rom curve through the points. `share` goes from 0 to 1, with as much for each stretch between two.
Vec3 along(const std::vector<Vec3>& points, float share) {
    const int last = static_cast<int>(points.size()) - 1;
    const float place = std::clamp(share, 0.0f, 1.0f) * static_cast<float>(last);
    const int first = std::clamp(static_cast<int>(place), 0, std::max(last - 1, 0));
    const auto point = [&](int i) { return points[static_cast<std::size_t>(std::clamp(i, 0, last))]; };
    // A loop has no ends, so it is as smooth where it closes.
    const auto slope = [&](int i) {
        if (last > 2 && points.front() == points.back() && i % last == 0) return (point(1) - point(last - 1)) / 2.0f;
        return (point(i + 1) - point(i - 1)) / (i == 0 || i == last ? 1.0f : 2.0f);
    };
    const float t = place - static_cast<float>(first);
    return glm::mix(point(first), point(first + 1), t * t * (3 - 2 * t)) +
           (slope(first) * (1 - t) - slope(first + 1) * t) * t * (1 - t);
}

class Flight {
public:
    explicit Flight(const FlightEntry& entry) : path_(entry.path), look_at_(entry.look_at) {
        constexpr std::size_t kStepsInStretch = 64;
        const auto steps = static_cast<float>(kStepsInStretch * (path_.size() - 1));
        for (std::size_t step = 1; static_cast<float>(step) <= steps; ++step) {
            const auto end = static_cast<float>(step);
            lengths_.push_back(lengths_.back() +
                               glm::distance(along(path_, (end - 1) / steps), along(path_, end / steps)));
        }
    }

    /// `travelled` is a share of the curve's length, so that the speed is even.
    void place(EntityStore& store, Entity entity, float travelled) const {
        constexpr float kAhead = 1e-3f;
        const float share = share_at(travelled);
        const Vec3 position = store.edit<Position>(entity)->value = along(path_, share);
        const Vec3 target =
            look_at_.empty()
                ? position +
                      glm::normalize(along(path_, share + kAhead) - along(path_, share - kAhead) + 1e-12f) * 100.0f
                : along(look_at_, share);
        store.edit<Rotation>(entity)->value = rotation_facing(target - position);
        if (auto* look = store.edit<LookAt>(entity)) look->target = target;
    }

private:
    float share_at(float travelled) const {
        const float length = travelled * lengths_.back();
        const auto next = std::upper_bound(lengths_.begin(), lengths_.end(), length);
        if (next == lengths_.end()) return travelled;
        const float step = static_cast<float>(next - lengths_.begin()) - (*next - length) / (*next - *(next - 1));
        return step / static_cast<float>(lengths_.size() - 1);
    }

    std::vector<Vec3> path_;
    std::vector<Vec3> look_at_;
    std::vector<float> lengths_{0};
};

std::optional<Conflict> check_flight(const FlightEntry& entry) {
    if (entry.path.size() >= 2) return std::nullopt;
    return Conflict{"path", "a flight needs a 'path' of at least two points"};
}

}  // namespace

Type describe(Tag<FlightEntry>) {
    return checked(
        record<FlightEntry>(
            "flight", field("entity", &FlightEntry::entity, "What flies. The camera if left out."),
            field("path", &FlightEntry::path, "Points that a smooth curve goes through, at an even speed."),
            field("look_at", &FlightEntry::look_at, "Points of a second curve to look at. Ahead if left out.")),
        check_flight);
}

Change read_flight(Reader& reader, const FlightEntry& entry) {
    if (check_flight(entry)) return {};
    return [selection = Selection(reader, {.entity = entry.entity}),
            flight = std::make_shared<Flight>(entry)](World& world) mutable {
        for (const Entity entity : selection.choose(world)) {
            const auto step = [entity, flight](World& in, float travelled) {
                if (in.entities.alive(entity)) flight->place(in.entities, entity, travelled);
            };
            step(world, 0);
            world.resources.get<Easing>().start(world, {component_id<Position>(), entity}, 0, step);
        }
    };
}

}  // namespace helio
