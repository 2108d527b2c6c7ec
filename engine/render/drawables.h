#pragma once

#include "engine/render/material.h"
#include "engine/render/model.h"
#include "engine/world/hierarchy.h"

namespace helio {

/// A chunk of entities with a `mesh`, or of entities with a `model`. One that has both is in two.
class DrawableChunk {
public:
    DrawableChunk(const Chunk& chunk, bool of_models);

    const Chunk& operator*() const { return chunk_; }
    const Chunk* operator->() const { return &chunk_; }
    bool of_models() const { return stride_ != sizeof(MeshRef); }

    MeshRef mesh(std::size_t row) const { return *reinterpret_cast<const MeshRef*>(meshes_ + row * stride_); }
    bool has_one_mesh() const;
    Affine matrix(std::size_t row) const;

    /// Whether any of them may have moved, or changed its mesh or material.
    bool changed_after(Version moment) const;

    /// The first texel of each row's pose. Empty if no row is posed.
    std::vector<std::uint32_t> poses;

private:
    Chunk chunk_;
    const std::byte* meshes_;
    std::size_t stride_;
};

/// Valid until the world's next structural change.
std::vector<DrawableChunk> find_drawables(World& world);

/// Gives each posed model its place in `poses`, and returns the texels of all. Models in step share theirs.
std::vector<Vec4> evaluate_poses(World& world, std::vector<DrawableChunk>& drawables);

}  // namespace helio
