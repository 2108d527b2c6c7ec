#pragma once

#include "engine/gpu/upload_ring.h"
#include "engine/render/render_target.h"

namespace helio {

/// Holds Dear ImGui's context, and draws what it produces through the device. At most one exists at a time.
class OverlayPainter {
public:
    explicit OverlayPainter(gpu::Device& device);
    ~OverlayPainter();
    OverlayPainter(const OverlayPainter&) = delete;
    OverlayPainter& operator=(const OverlayPainter&) = delete;

    // ImGui's calls go between these two, once in a frame.
    void begin(Size size);
    void end(gpu::Texture picture);

private:
    gpu::Device& device_;
    gpu::UploadRing ring_;
    gpu::Owned<gpu::Pipeline> pipeline_;
    SampledTexture font_;
    double last_ms_ = 0;
};

}  // namespace helio
