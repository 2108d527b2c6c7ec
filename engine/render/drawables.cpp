#include "engine/render/drawables.h"

#include <cstring>

#include "engine/world/transform.h"

namespace helio {

DrawableChunk::DrawableChunk(const Chunk& chunk, bool of_models)
    : chunk_(chunk),
      meshes_(of_models ? std::as_bytes(chunk.read<ModelRef>()).data() : std::as_bytes(chunk.read<MeshRef>()).data()),
      stride_(of_models ? sizeof(ModelRef) : sizeof(MeshRef)),
      positions_(chunk.read<Position>().data()),
      rotations_(chunk.read<Rotation>().data()),
      scales_(chunk.read<Scale>().data()),
      transforms_(chunk.has<WorldTransform>() ? chunk.read<WorldTransform>().data() : nullptr),
      materials_(chunk.has<MaterialRef>() ? chunk.read<MaterialRef>().data() : nullptr) {}

bool DrawableChunk::has_one_mesh() const {
    if (!of_models()) return std::memcmp(meshes_, meshes_ + stride_, (chunk_.size() - 1) * stride_) == 0;
    const std::span<const ModelRef> models = chunk_.read<ModelRef>();
    return std::all_of(models.begin(), models.end(),
                       [&](const ModelRef& model) { return model.mesh.id == models[0].mesh.id; });
}

Affine DrawableChunk::matrix(std::size_t row) const {
    if (transforms_ != nullptr) return transforms_[row].matrix;
    return Affine::from(positions_[row].value, rotations_[row].value, scales_[row].value);
}

bool DrawableChunk::changed_after(Version moment) const {
    return chunk_.changed_after<Position, Rotation, Scale, WorldTransform, MeshRef, ModelRef, MaterialRef>(moment);
}

std::vector<DrawableChunk> find_drawables(World& world) {
    std::vector<DrawableChunk> found;
    for (const Chunk& chunk : world.entities.chunks(Query::with<MeshRef, Position, Rotation, Scale>()))
        found.emplace_back(chunk, false);
    for (const Chunk& chunk : world.entities.chunks(Query::with<ModelRef, Position, Rotation, Scale>()))
        found.emplace_back(chunk, true);
    return found;
}

std::vector<Vec4> evaluate_poses(World& world, std::vector<DrawableChunk>& drawables) {
    const auto& meshes = world.resources.get<Meshes>();
    const auto& names = world.resources.get<Labels>();
    using Pose = std::tuple<const Rig*, const Rig::Clip*, float>;
    std::vector<std::pair<Pose, std::uint32_t>> wanted;
    std::size_t texels = 0;
    for (DrawableChunk& drawable : drawables) {
        for (std::size_t row = 0; drawable.of_models() && row < drawable->size(); ++row) {
            const ModelRef& model = drawable->read<ModelRef>()[row];
            if (!meshes[model.mesh].is_posed()) continue;
            const Rig& rig = meshes[model.mesh].data->rig;
            const Rig::Clip* clip = clip_of(model, rig, names);
            const Pose pose{&rig, clip, clip != nullptr ? clip_time(model, *clip) : 0};
            if (wanted.empty() || wanted.back().first != pose)
                wanted.emplace_back(pose, std::exchange(texels, texels + rig.pose_texels()));
            drawable.poses.resize(drawable->size());
            drawable.poses[row] = wanted.back().second;
        }
    }
    std::vector<Vec4> all(texels);
    world.jobs.for_each(wanted.size(), [&](std::size_t i) {
        const auto& [rig, clip, time] = wanted[i].first;
        rig->evaluate(clip, time, std::span(all).subspan(wanted[i].second, rig->pose_texels()));
    });
    return all;
}

}  // namespace helio
