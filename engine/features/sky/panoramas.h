#pragma once

#include <functional>

#include "engine/assets/image.h"

namespace helio {

/// `light` gets the unit direction of each pixel.
Panorama draw_panorama(Size size, const std::function<Vec3(const Vec3&)>& light);

/// A grey room with three soft lights.
Panorama draw_studio();

/// The split sum's two terms (Karis, 2013): the cosine of the view's angle runs across, and roughness down.
Raster<Vec4> draw_reflectance();

/// Noise that tiles.
Image draw_cloud_noise();

}  // namespace helio
