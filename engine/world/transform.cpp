#include "engine/world/transform.h"

#include "engine/world/registry.h"

namespace helio {

static Type describe(Tag<Position>) {
    return written_as(&Position::value);
}
static Type describe(Tag<Rotation>) {
    return written_as(&Rotation::value);
}
static Type describe(Tag<Scale>) {
    return type_of<Factors>();
}

void add_transforms(Registry& registry) {
    registry.add_component<Position>("position", "Metres from the parent, or from the origin.").essential = true;
    registry.add_component<Rotation>("rotation", "Degrees: roll about Z, then pitch about X, then yaw about Y.")
        .essential = true;
    registry.add_component<Scale>("scale", "Size along each axis. A negative one mirrors.").essential = true;
}

}  // namespace helio
