#pragma once

#include <glm/gtc/type_precision.hpp>

#include "engine/render/mesh.h"
#include "engine/render/texel_buffer.h"
#include "shaders/layout.h"

namespace helio {

// A vertex is in three streams, and a scene has only those that it uses.

struct GpuVertex {
    Vec3 position;
    glm::i16vec3 normal;
    std::uint16_t slot;
};

struct GpuVertexDetail {
    Vec4 uvs;
    glm::i16vec4 tangent;
    glm::u16vec4 color;
};

struct GpuVertexSkin {
    glm::uvec4 joints;
    glm::u16vec4 weights;
    glm::uvec2 morphs;
};

/// The streams that a surface's pipeline reads, in order.
enum { kVertexStream, kRowStream, kMaterialStream = kRowStream + 3, kDetailStream, kSkinStream, kPoseStream };

/// The device's copy of all meshes, in shared buffers so that one call can draw any of them.
class GpuMeshes {
public:
    explicit GpuMeshes(gpu::Device& device)
        : vertices_(device),
          details_(device),
          skins_(device),
          indices_(device),
          morphs_(device),
          morph_texels_(device, SLOT_MORPHS) {}

    /// Uploads what is new, which must be settled. Returns how many bytes that took. If any, `input` has changed.
    std::size_t update(const Meshes& meshes, const Meshes::Totals& totals, bool textured);

    /// Without the streams of the instances.
    gpu::VertexInput input() const;
    gpu::TextureBinding morphs() const { return morph_texels_.binding(); }

private:
    GrowingBuffer<GpuVertex> vertices_;
    GrowingBuffer<GpuVertexDetail> details_;
    GrowingBuffer<GpuVertexSkin> skins_;
    GrowingBuffer<std::uint32_t> indices_;
    GrowingBuffer<Geometry::Morph> morphs_;
    TexelView morph_texels_;
    bool detailed_ = false;
    bool skinned_ = false;
    std::size_t uploaded_ = 0;
};

}  // namespace helio
