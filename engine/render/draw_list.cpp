#include "engine/render/draw_list.h"

namespace helio {

void DrawList::build(World& world, const std::optional<View>& view, Profiler& profiler) {
    profiler.measure(Work::prepare, "cull", [&] { view ? cull(world, *view, visible_) : visible_.clear(); });
    profiler.measure(Work::prepare, "batch", [&] {
        Batches batches = make_batches(visible_, world.resources.get<Meshes>());
        cut_into_parts(batches);
        upload(world.jobs, batches);
    });
}

void DrawList::upload(Jobs& jobs, const Batches& batches) {
    instances_ = batches.instances;
    triangles_ = batches.triangles;
    ring_.turn();
    const auto allocate = [&]<class T>(std::size_t stream, T*& array) {
        const gpu::UploadRing::Allocation allocation = ring_.allocate(instances_ * sizeof(T));
        streams_.at(stream) = allocation.range;
        array = reinterpret_cast<T*>(allocation.memory);
    };
    InstanceArrays arrays;
    for (std::size_t row = 0; row < 3; ++row) allocate(row, arrays.rows[row]);
    allocate(3, arrays.materials);
    write_instances(jobs, visible_, arrays);

    calls_.clear();
    for (const Batch& batch : batches.batches)
        calls_.push_back({batch.look, batch.mirrored, ring_.push(std::span(batch.commands)), batch.kick});
}

}  // namespace helio
