#pragma once

#include "engine/gpu/upload_ring.h"
#include "engine/render/batching.h"

namespace helio {

/// What a view sees, in the device's memory. It can be drawn in every frame until it is built again.
class DrawList {
public:
    struct Call {
        LookId look = 0;
        bool mirrored = false;
        gpu::BufferRange commands;
        bool kick = false;
    };

    explicit DrawList(gpu::Device& device) : ring_(device) {}

    /// At most once in a frame. Without a view it is empty.
    void build(World& world, const std::optional<View>& view, Profiler& profiler);

    const std::vector<Call>& calls() const { return calls_; }
    const std::array<gpu::BufferRange, 4>& instance_streams() const {
        return streams_;
    }  ///< Three rows, and materials.
    std::size_t instances() const { return instances_; }
    std::uint64_t triangles() const { return triangles_; }
    std::uint64_t uploaded_bytes() const { return ring_.total_bytes(); }

private:
    void upload(Jobs& jobs, const Batches& batches);

    gpu::UploadRing ring_;
    VisibleSet visible_;
    std::vector<Call> calls_;
    std::array<gpu::BufferRange, 4> streams_{};
    std::size_t instances_ = 0;
    std::uint64_t triangles_ = 0;
};

}  // namespace helio
