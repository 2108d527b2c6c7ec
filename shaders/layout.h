// What C++ and GLSL must agree on. Both include this file. Blocks follow std140, so they hold only 16-byte types.

#ifdef __cplusplus
#pragma once
#include "engine/core/math.h"
namespace helio::shader {
using vec4 = glm::vec4;
using ivec4 = glm::ivec4;
using mat4 = glm::mat4;
#endif

// Bindings. Vulkan has one range of them for all kinds of resource.
#define SLOT_VIEW 0
#define SLOT_LIGHTING 1
#define SLOT_MATERIALS 2

// Vertex attributes.
#define IN_POSITION 0
#define IN_NORMAL 1
#define IN_ROW 2  // and the two after it
#define IN_MATERIAL 5

#define SHADING_PBR 0
#define SHADING_PHONG 1
#define SHADING_UNLIT 2

#define TONEMAP_NEUTRAL 0
#define TONEMAP_ACES 1
#define TONEMAP_NONE 2

#define MOST_SUNS 32

// A material is this many texels of a buffer, which the driver reads faster than a storage block.
#define MATERIAL_TEXELS 3
#define MATERIAL_COLOR 0     // red, green, blue, 1
#define MATERIAL_FINISH 1    // pbr: metallic, roughness. phong: specular red, green, blue, shininess
#define MATERIAL_EMISSIVE 2  // red, green, blue

struct ViewData {
    mat4 view_projection;
    vec4 eye;
    // The ray through pixel (x, y) runs along corner + x * right + y * down, which is one metre of depth long.
    vec4 ray_corner;
    vec4 ray_right;
    vec4 ray_down;
};

struct SunData {
    vec4 toward;  // a unit vector from a surface
    vec4 color;
};

struct LightingData {
    vec4 ambient;  // w: exposure
    ivec4 counts;  // x: suns
    SunData suns[MOST_SUNS];
};

#ifdef __cplusplus
}  // namespace helio::shader
#endif
