#include "engine/render/gpu_materials.h"

#include <algorithm>

#include "shaders/layout.h"

namespace helio {

using GpuMaterial = std::array<Vec4, MATERIAL_TEXELS>;

static GpuMaterial pack(const Material& material) {
    GpuMaterial texels{};
    texels[MATERIAL_COLOR] = Vec4(material.color.linear(), 1);
    texels[MATERIAL_FINISH] = material.shading == Shading::phong ? Vec4(material.specular.rgb, material.shininess)
                                                                 : Vec4(material.metallic, material.roughness, 0, 0);
    texels[MATERIAL_EMISSIVE] = Vec4(material.emissive.rgb, 0);
    return texels;
}

std::size_t GpuMaterials::update(Materials& materials) {
    MaterialRange changed = materials.take_changes();
    if (materials.size() > room_) {
        const std::size_t most = device_.info().most_buffer_texels / MATERIAL_TEXELS;
        if (materials.size() > most)
            throw MachineError("the scene has {} materials, and this driver takes {}", materials.size(), most);
        room_ = std::clamp<std::size_t>(room_ * 2, materials.size(), most);
        const std::size_t size = room_ * sizeof(GpuMaterial);
        buffer_ = {device_, device_.create_buffer(size)};
        texels_ = {device_, device_.create_texel_view({*buffer_, 0, size}, gpu::Format::rgba32f)};
        changed = {0, materials.size()};
    }
    if (changed.count == 0) return 0;

    std::vector<GpuMaterial> packed(changed.count);
    for (std::uint32_t i = 0; i < changed.count; ++i) packed[i] = pack(materials[{changed.first + i}]);
    device_.write(*buffer_, changed.first * sizeof(GpuMaterial), std::as_bytes(std::span(packed)));
    return packed.size() * sizeof(GpuMaterial);
}

gpu::TextureBinding GpuMaterials::binding() const {
    return {SLOT_MATERIALS, *texels_};
}

}  // namespace helio
