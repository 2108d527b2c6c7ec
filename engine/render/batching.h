#pragma once

#include "engine/gpu/descriptors.h"
#include "engine/render/culling.h"

namespace helio {

/// Commands that share a pipeline, and so take one draw call.
struct Batch {
    LookId look = 0;
    bool mirrored = false;
    std::vector<gpu::DrawCommand> commands;
    bool kick = false;  ///< The device should start on what it has once this batch is submitted.
};

struct Batches {
    std::vector<Batch> batches;
    std::size_t instances = 0;
    std::uint64_t triangles = 0;
};

/// Arrays with a value for each instance.
struct InstanceArrays {
    std::array<Vec4*, 3> rows{};
    std::uint32_t* materials = nullptr;
};

/// Makes one command for each key, and gives each run its place among the instances: the nearest first.
Batches make_batches(VisibleSet& visible, const Meshes& meshes);

/// Cuts heavy work into at most four parts, at the cost of at most three more draw calls. The device then works on
/// each part while the next is submitted.
void cut_into_parts(Batches& batches);

/// Fills the arrays in parallel, after `make_batches`. It never reads them.
void write_instances(Jobs& jobs, const VisibleSet& visible, const InstanceArrays& arrays);

}  // namespace helio
