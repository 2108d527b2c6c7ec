#pragma once

#include "engine/features/terrain/patch_tree.h"
#include "engine/features/terrain/terrain.h"
#include "engine/render/context.h"

namespace helio {

/// Draws each terrain in one call: a patch of grid, once for each node that a view chooses.
class TerrainFeature final : public RenderFeature {
public:
    static bool is_used(World& world) { return scene_has<HeightField>(world); }

    explicit TerrainFeature(RenderContext& context);

    void prepare() override;
    void add_surfaces(const View& view, Purpose purpose, gpu::UploadRing& ring, std::vector<DrawCall>& calls) override;

private:
    /// One grid of heights on the device.
    struct Relief {
        Relief(RenderContext& context, const Raster<float>& grid, const HeightField& field);

        PatchTree tree;
        Vec2 cell;  ///< As shares of the range of heights. The normals are stored for these proportions.
        SampledTexture heights;
        SampledTexture normals;
    };

    struct Placed {
        const Relief* relief;
        shader::TerrainData data;
        Shading shading;
        int layers;
        std::array<std::uint16_t, MOST_TERRAIN_LAYERS> groups;
    };

    Placed place(const HeightField& field, MaterialRef material, const Mat4& transform);
    gpu::Pipeline pipeline(const Placed& terrain, Purpose purpose);

    RenderContext& context_;
    GrowingBuffer<Vec3> corners_;
    GrowingBuffer<std::uint32_t> indices_;
    std::uint32_t index_count_ = 0;
    std::map<std::uint32_t, Relief> reliefs_;
    std::vector<Placed> placed_;
    std::uint64_t placed_hash_ = 0;
};

}  // namespace helio
