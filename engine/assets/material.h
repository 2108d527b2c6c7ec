#pragma once

#include "engine/core/color.h"
#include "engine/gpu/descriptors.h"

namespace helio {

enum class Shading { pbr, phong, unlit };

enum class Alpha {
    automatic,  ///< `blend` if the opacity is below 1, and else `opaque`.
    opaque,
    cutout,
    blend,
};

enum class Filter { smooth, nearest };

/// How a material uses a picture.
struct TextureMap {
    std::uint32_t image = 0;  ///< Counts from 1, among a model's images or in Materials. 0 is none.
    int uv_set = 0;
    std::array<gpu::Wrap, 2> wrap{gpu::Wrap::repeat, gpu::Wrap::repeat};
    Filter filter = Filter::smooth;

    // Applied to the coordinates in this order, as in glTF's KHR_texture_transform.
    Vec2 scale{1};
    float rotation = 0;
    Vec2 offset{0};
};

struct Material {
    Shading shading = Shading::pbr;
    Color color = Color::gray(1);
    float metallic = 0;
    float roughness = 0.5f;
    LinearColor specular = LinearColor::gray(0.5f);
    float shininess = 32;
    LinearColor emissive;
    bool two_sided = false;
    bool casts_shadows = true;

    Alpha alpha = Alpha::automatic;
    float opacity = 1;
    float cutoff = 0.5f;

    TextureMap texture;
    TextureMap metallic_roughness_map;
    TextureMap specular_map;
    TextureMap normal_map;
    TextureMap occlusion_map;
    TextureMap emissive_map;
    float normal_strength = 1;
    float occlusion_strength = 1;

    struct Shader {
        std::uint32_t id = 0;  ///< Counts from 1 in Materials. 0 is none.
    } shader;
};

inline constexpr std::array kEveryMap{&Material::texture,       &Material::metallic_roughness_map,
                                      &Material::specular_map,  &Material::normal_map,
                                      &Material::occlusion_map, &Material::emissive_map};

}  // namespace helio
