#pragma once

#include "engine/world/registry.h"

namespace helio {

/// The timeline's `fly`, as the file gives it.
struct FlightEntry {
    Mention entity{"camera"};
    std::vector<Vec3> path;
    std::vector<Vec3> look_at;
};

Type describe(Tag<FlightEntry>);

Change read_flight(Reader& reader, const FlightEntry& entry);

}  // namespace helio
