#pragma once

#include "engine/assets/geometry.h"

namespace helio {

enum class Shape { cube, sphere, cylinder, cone, capsule, plane, quad };

/// A shape one metre across, centred on the origin. A capsule is two metres tall. A plane faces +Y, and a quad +Z.
/// `segments` is the number of steps around a round shape.
Geometry make_shape(Shape shape, int segments);

}  // namespace helio
