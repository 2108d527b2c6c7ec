#include "engine/render/gpu_materials.h"

namespace helio {

static auto pack_factors(const Material& material) {
    std::array<Vec4, MATERIAL_TEXELS> texels{};
    texels[MATERIAL_COLOR] = Vec4(material.color.linear(), material.opacity);
    texels[MATERIAL_FINISH] = material.shading == Shading::phong ? Vec4(material.specular.rgb, material.shininess)
                                                                 : Vec4(material.metallic, material.roughness, 0, 0);
    texels[MATERIAL_EMISSIVE] = Vec4(material.emissive.rgb, 0);
    texels[MATERIAL_AMOUNTS] = Vec4(material.cutoff, material.normal_strength, material.occlusion_strength, 0);
    return texels;
}

static auto pack_maps(const Material& material, const TextureLayout& layout) {
    std::array<Vec4, 2 * MAPS> texels{};
    Vec4* next = texels.data();
    for (const UsedMap& used : used_maps(material)) {
        const TextureMap& map = used.map;
        const TextureLayout::Place place = layout.place(used.use());
        const float cosine = std::cos(glm::radians(map.rotation));
        const float sine = std::sin(glm::radians(map.rotation));
        *next++ = Vec4(cosine * map.scale.x, sine * map.scale.y, map.offset.x, place.layer);
        *next++ = Vec4(-sine * map.scale.x, cosine * map.scale.y, map.offset.y, 2 * place.group + map.uv_set);
    }
    return texels;
}

GpuMaterials::GpuMaterials(gpu::Device& device, bool bindless, int anisotropy)
    : device_(device),
      bindless_(bindless),
      anisotropy_(anisotropy > 0 ? anisotropy : device.info().usual_anisotropy),
      factors_(device),
      maps_(device),
      handles_(device),
      factor_texels_(device, SLOT_MATERIALS),
      map_texels_(device, SLOT_MAP_PLACES) {
    if (bindless) handles_.make_room(MOST_HANDLES);
}

std::size_t GpuMaterials::update(const Materials& materials, MaterialRange changed, const TextureLayout& layout,
                                 Jobs& jobs) {
    std::size_t bytes = 0;
    while (arrays_.size() < layout.groups().size()) bytes += upload(layout.groups()[arrays_.size()], materials, jobs);

    const auto write = [&]<class T>(GrowingBuffer<T>& buffer, TexelView& texels, const auto& pack) {
        MaterialRange range = changed;
        if (buffer.make_room(materials.size())) {
            texels.show(buffer.range(), "materials");
            range = {0, materials.size()};
        }
        std::vector<T> packed(range.count);
        for (std::uint32_t i = 0; i < range.count; ++i) packed[i] = pack(materials[{range.first + i}]);
        bytes += buffer.write(range.first, packed);
    };
    write(factors_, factor_texels_, pack_factors);
    if (!arrays_.empty())
        write(maps_, map_texels_, [&](const Material& material) { return pack_maps(material, layout); });
    return bytes;
}

std::size_t GpuMaterials::upload(const TextureLayout::Group& group, const Materials& materials, Jobs& jobs) {
    gpu::SamplerDesc sampler = group.sampler;
    sampler.anisotropy = sampler.nearest ? 1 : anisotropy_;
    const gpu::TextureDesc desc{.format = group.srgb ? gpu::Format::srgba8 : gpu::Format::rgba8,
                                .size = group.size,
                                .shape = gpu::Shape::array,
                                .layers = static_cast<int>(group.images.size()),
                                .levels = levels_for(group.size)};
    const SampledTexture& array = arrays_.emplace_back(device_, desc, sampler);

    std::vector<Image> resampled(group.images.size());
    const auto resample = [&](std::size_t i) {
        const Image& image = materials.image(group.images[i]);
        if (image.size != group.size) resampled[i] = resized(image, group.size, group.srgb);
    };
    jobs.for_each(resampled.size(), resample, 1);
    for (std::size_t i = 0; i < resampled.size(); ++i) {
        const Image& image = resampled[i].pixels.empty() ? materials.image(group.images[i]) : resampled[i];
        device_.write({*array, 0, static_cast<int>(i)}, std::as_bytes(std::span(image.pixels)));
    }
    device_.make_mipmaps(*array);

    if (bindless_) {
        const std::array<std::uint64_t, 2> handle{device_.resident_handle(*array, array.at(0).sampler)};
        handles_.write(arrays_.size(), {&handle, 1});
    }
    return group.images.size() * group.size.area() * sizeof(Rgba8);
}

}  // namespace helio
