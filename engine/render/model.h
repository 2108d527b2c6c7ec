#pragma once

#include "engine/render/mesh.h"
#include "engine/world/label.h"
#include "engine/world/loading.h"
#include "engine/world/registry.h"

namespace helio {

/// The component that shows a model, with its own materials unless the entity has a `material`.
struct ModelRef {
    MeshRef mesh;  ///< First, so that the culler can read it as it reads a MeshRef.
    std::uint32_t source = 0;
    std::uint32_t overrides = 0;
    Label animation;
    Duration time;
    float speed = 1;
    bool loop = true;
};

/// Null for the rest pose.
const Rig::Clip* clip_of(const ModelRef& model, const Rig& rig, const Labels& names);

/// The time within the clip.
float clip_time(const ModelRef& model, const Rig::Clip& clip);

/// The component `model`, and the system that plays its clips.
void add_models(Registry& registry);

}  // namespace helio
