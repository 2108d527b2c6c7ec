#pragma once

#include "engine/assets/material.h"
#include "engine/assets/rig.h"

namespace helio {

/// A model file in the engine's terms: metres, +Y up, and one mesh.
struct Model {
    /// One of `path` and `bytes` is given, or neither if the file was not found.
    struct Picture {
        std::string name;
        std::string path;
        std::string bytes;
    };

    Geometry geometry;  ///< Without clips it is already in its rest pose.
    Rig rig;            ///< Empty without clips.
    Sphere rest_bounds;
    Sphere moving_bounds;
    std::vector<Material> materials;
    std::vector<std::string> material_names;
    std::vector<Picture> pictures;

    std::vector<std::string> missing;      ///< Files that it names, and that were not found.
    std::vector<std::string> unsupported;  ///< What it uses, and is drawn without.
    std::uint64_t content_hash = 0;        ///< Of the files that were read, apart from pictures.
};

}  // namespace helio
