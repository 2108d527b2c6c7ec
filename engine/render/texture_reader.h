#pragma once

#include "engine/assets/material.h"
#include "engine/schema/values.h"

namespace helio {

/// A file's path, or a map with a `file` or a `pattern`.
Type describe(Tag<TextureMap>);

}  // namespace helio
