#pragma once

#include "engine/render/light.h"
#include "engine/render/settings.h"
#include "engine/render/view.h"

namespace helio {

/// How deep a sun's map is. Anything within half of this of a cascade can cast a shadow into it.
float sun_depth(const ShadowSettings& settings);

/// Spheres that together hold the view up to the shadows' distance, the nearest first. Their sizes don't change as the
/// camera moves or turns.
std::vector<Sphere> cascade_reaches(const View& camera, const ShadowSettings& settings);

/// It moves only by whole texels, so that edges keep still.
View cascade_view(const Sphere& reach, const Vec3& direction, const ShadowSettings& settings);

/// One for a spot light. A point light's look along +X, -X, +Y, -Y, +Z and -Z.
std::vector<View> lamp_views(const PlacedLight& lamp, int size);

}  // namespace helio
