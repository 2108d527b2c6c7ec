#pragma once

#include "engine/render/culling.h"
#include "engine/render/variant.h"

namespace helio {

/// Commands that take one draw call.
struct Batch {
    Variant variant;
    std::vector<gpu::DrawCommand> commands;
    bool kick = false;  ///< The device should start on what it has once this batch is submitted.
};

struct Batches {
    std::vector<Batch> opaque;
    std::vector<Batch> blended;  ///< From back to front.
    std::size_t instances = 0;
};

/// Arrays with a value for each instance.
struct InstanceArrays {
    std::array<Vec4*, 3> rows{};
    std::uint32_t* materials = nullptr;
    std::uint32_t* poses = nullptr;  ///< Needed only if a model is posed.
};

struct BatchRules {
    Purpose purpose = Purpose::color;
    bool bindless = false;
};

/// Makes a command for each part of each key in each slab of depth, and gives each run its place among the instances:
/// the nearest first.
Batches make_batches(World& world, VisibleSet& visible, const View& view, const BatchRules& rules);

std::uint64_t triangles_in(const Batch& batch);

/// Cuts heavy work into at most four parts, at the cost of at most three more draw calls. The device then works on
/// each part while the next is submitted.
void cut_into_parts(std::vector<Batch>& batches);

/// Fills the arrays in parallel, after `make_batches`. It never reads them.
void write_instances(World& world, const VisibleSet& visible, const InstanceArrays& arrays);

}  // namespace helio
