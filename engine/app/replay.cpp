#include "engine/app/replay.h"

#include "engine/platform/key_names.h"
#include "engine/world/camera.h"
#include "engine/world/hierarchy.h"
#include "engine/world/inputs.h"
#include "engine/world/look_at.h"
#include "engine/world/transform.h"

namespace helio {

void TickInput::apply(World& world) const {
    for (const auto& [control, value] : controls) world.resources.get<Inputs>().set(control, value);
    const Entity entity = camera ? active_camera(world) : Entity();
    if (!entity) return;
    world.entities.remove(entity, component_id<LookAt>());
    world.entities.edit<Position>(entity)->value = camera->position;
    world.entities.edit<Rotation>(entity)->value = camera->rotation;
    world.entities.edit<Camera>(entity)->orthographic = camera->orthographic;
    update_hierarchy(world);
}

/// These count what happened since the last tick.
constexpr std::array kMovements{"mouse_dx", "mouse_dy", "scroll"};

void InputQueue::add(const Input& input) {
    for (const auto& [control, value] : input.changes)
        is_analog(control) ? void(positions_[control] = value) : void(presses_.emplace_back(control, value));
    const Vec3 movement(input.motion.x, -input.motion.y, input.scroll);
    for (int i = 0; i < 3; ++i) {
        if (movement[i] != 0) positions_[kMovements.at(i)] += movement[i];
    }
}

std::map<std::string, float> InputQueue::take() {
    std::map<std::string, float> taken = std::exchange(positions_, {});
    for (const char* movement : kMovements) {
        if (taken.contains(movement) && taken[movement] != 0) positions_[movement] = 0;
    }
    std::erase_if(presses_, [&](const auto& press) { return taken.insert(press).second; });
    return taken;
}

}  // namespace helio
