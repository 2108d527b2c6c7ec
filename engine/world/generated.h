#pragma once

#include "engine/schema/reader.h"

namespace helio {

/// Counts a mesh, picture, sound or heightmap that is about to be generated, unless one of this key has been. False,
/// and an error, if the scene's then take more memory than the limit. A few words of a scene can ask for megabytes.
bool admit_generated(Reader& reader, const Location& where, const std::string& key, double bytes);

}  // namespace helio
