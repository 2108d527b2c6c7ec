#pragma once

#include "engine/render/batching.h"
#include "engine/render/context.h"
#include "engine/render/render_target.h"

namespace helio {

/// What a view sees, in the device's memory. It can be drawn in every frame until the next preparation.
class SceneView {
public:
    SceneView(RenderContext& context, Purpose purpose);

    /// At most once in a preparation. Returns whether its surfaces may have changed since it was last prepared.
    bool prepare(const View& view);

    void draw_depth(const gpu::Slice& target);

    /// Up to and including the layer `last`, and then the blended surfaces.
    void draw_color(RenderTarget& target, Layer last);

    std::size_t instances() const { return instances_; }

private:
    bool surfaces_changed(const View& view);
    void build(const View& view);
    void build_for_priming(const View& view);
    gpu::VertexInput upload_instances(std::size_t count);
    void add_calls(std::span<const Batch> batches, const gpu::VertexInput& input, std::vector<DrawCall>& calls);
    void upload_view(const View& view);
    void draw_layer(Layer layer, RenderTarget& target);

    RenderContext& context_;
    Purpose purpose_;
    gpu::UploadRing ring_;
    std::vector<DrawCall> opaque_;
    std::vector<DrawCall> blended_;
    std::size_t instances_ = 0;
    gpu::BufferRange view_data_;
    TexelView clusters_;

    // What the calls were built from.
    std::optional<View> view_;
    std::uint64_t revision_ = 0;
    Version moment_ = 0;
    std::optional<std::uint64_t> members_;
};

}  // namespace helio
