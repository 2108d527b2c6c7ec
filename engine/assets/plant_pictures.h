#pragma once

#include "engine/assets/image.h"

namespace helio {

// Cut-out pictures of foliage, nearly grey so that a material gives them their colour. Stems start at the bottom.

Image draw_needles();
Image draw_leaves();
Image draw_blades();

/// It tiles. `marks` adds the dark bands of a birch.
Image draw_bark(bool marks);

}  // namespace helio
