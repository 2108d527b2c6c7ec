#pragma once

#include "engine/assets/image.h"

namespace helio {

/// How two pictures of one size differ, over the pixels that are opaque in both.
struct ImageDifference {
    /// A pixel has changed if a channel differs by more than this many levels of 255.
    static constexpr int kChangedLevels = 16;

    double mean = 0;     ///< Absolute, over red, green and blue, in levels of 255.
    double changed = 0;  ///< The share of pixels that have changed, from 0 to 1.
    std::size_t compared = 0;
};

ImageDifference image_difference(const Image& a, const Image& b);

/// `b` in dark grey. A pixel that differs is the more yellow the more it does, and red if it has changed.
Image draw_difference(const Image& a, const Image& b);

}  // namespace helio
