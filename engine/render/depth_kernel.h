#pragma once

// The vector loops of occlusion culling. Every processor gives the same results.

#include "engine/assets/geometry.h"

namespace helio {

/// Pixels from (left, top) up to and including (right, bottom).
struct PixelRect {
    std::uint16_t left = 0;
    std::uint16_t top = 0;
    std::uint16_t right = 0;
    std::uint16_t bottom = 0;

    int area() const { return (right - left + 1) * (bottom - top + 1); }
};

/// For each pixel of some rows, a depth beyond which nothing shows. They lie in square tiles, a vector or two each.
struct DepthTiles {
    static constexpr int kSide = 4;

    float* depths = nullptr;
    int tiles_across = 0;
    int top = 0;  ///< A multiple of kSide.
};

/// The rays through the pixels' centres, in an object's own space. The one through pixel (x, y) is at depth t at
/// origin(x, y) + t * direction(x, y), where each of those is a matrix times (x, y, 1).
struct PixelRays {
    Mat3 origin;
    Mat3 direction;
    float near = 0;
};

/// Whether anything at this depth would show in the rectangle.
bool shows_in(const DepthTiles& tiles, const PixelRect& rect, float depth);

/// Bit i is set if an object may show through a face of its box that lies across axis i. 0 if it does not show.
using FaceMask = std::uint8_t;
inline constexpr FaceMask kAllFaces = 7;

/// The faces of `outer` that any ray reaches before what hides it. If there is an `inner` box, that then hides what
/// lies behind it, and a face is as thick as the gap between the two. Without one it is all faces or none.
FaceMask trace_boxes(const DepthTiles& tiles, const PixelRect& rect, const PixelRays& rays, const Box& outer,
                     const Box* inner);

}  // namespace helio
