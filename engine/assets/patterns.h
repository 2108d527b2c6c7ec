#pragma once

#include "engine/assets/image.h"
#include "engine/core/color.h"

namespace helio {

enum class PatternKind { checker, stripes, dots, bricks, noise };

/// A picture that repeats without seams.
struct Pattern {
    PatternKind kind = PatternKind::checker;
    Color color = Color::gray(0.9f);
    Color second_color = Color::gray(0.3f);
    int cells = 8;
    int pixels = 256;
};

Image draw_pattern(const Pattern& pattern);

}  // namespace helio
