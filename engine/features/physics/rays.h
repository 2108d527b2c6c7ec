#pragma once

#include "engine/features/physics/bullet.h"
#include "engine/world/contacts.h"

namespace helio {

std::optional<Hit> cast_ray(btCollisionWorld& world, const Ray& ray);

}  // namespace helio
