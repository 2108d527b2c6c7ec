#pragma once

#include "engine/render/looks.h"
#include "engine/render/model.h"
#include "engine/world/hierarchy.h"
#include "engine/world/transform.h"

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

    Vec3 position(std::size_t row) const {
        return transforms_ != nullptr ? transforms_[row].matrix.translation() : positions_[row].value;
    }

    /// Undoes the row's rotation and scale.
    Vec3 into_own_axes(std::size_t row, const Vec3& vector) const {
        if (transforms_ != nullptr) return glm::inverse(Mat3(transforms_[row].matrix.matrix())) * vector;
        return glm::conjugate(rotations_[row].value) * vector / scales_[row].value;
    }

    /// Null for a model of several parts in its own materials.
    const Look* only_look(std::size_t row, const Mesh& of, const Looks& looks) const {
        const std::vector<MeshPart>& parts = of.data->geometry.parts;
        if (materials_ == nullptr && of.first_material && parts.size() != 1) return nullptr;
        const std::uint32_t own =
            materials_ == nullptr && of.first_material ? *of.first_material + parts.front().slot : 0;
        return &looks.all()[looks.ids()[materials_ != nullptr ? materials_[row].id : own]];
    }

    /// Whether any of them may have moved, or changed its mesh or material.
    bool changed_after(Version moment) const;

    /// The first texel of each row's pose. Empty if no row is posed.
    std::vector<std::uint32_t> poses;

private:
    Chunk chunk_;
    const std::byte* meshes_;
    std::size_t stride_;
    const Position* positions_;
    const Rotation* rotations_;
    const Scale* scales_;
    const WorldTransform* transforms_;  // null where the chunk has none
    const MaterialRef* materials_;
};

/// Valid until the world's next structural change.
std::vector<DrawableChunk> find_drawables(World& world);

/// Gives each posed model its place in `poses`, and returns the texels of all. Models in step share theirs.
std::vector<Vec4> evaluate_poses(World& world, std::vector<DrawableChunk>& drawables);

}  // namespace helio
