#pragma once

#include "engine/render/shader_source.h"
#include "engine/render/variant.h"

namespace helio {

/// `scene` holds the constants that all of a scene's surfaces share.
gpu::PipelineDesc surface_pipeline_desc(const Variant& variant, Defines scene, const Materials& materials);

class World;

/// The variants that the scene's meshes and materials can lead to, apart from mirrored ones, which share their shaders.
std::set<Variant> foreseen_variants(World& world, Purpose purpose);

}  // namespace helio
