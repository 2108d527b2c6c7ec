// What C++ and GLSL must agree on. Both include this file. Blocks follow std140, so they hold only 16-byte types.

#ifdef __cplusplus
#pragma once
#include "engine/core/math.h"
namespace helio::shader {
using vec4 = glm::vec4;
using ivec4 = glm::ivec4;
using uvec4 = glm::uvec4;
using mat4 = glm::mat4;
#elif BINDLESS
#extension GL_ARB_bindless_texture : require
#endif

// Bindings. Vulkan has one range of them for all kinds of resource.
#define SLOT_VIEW 0
#define SLOT_LIGHTING 1
#define SLOT_SHADOWS 2
#define SLOT_HANDLES 3
#define SLOT_OBJECT 4  // the block of one draw call
#define SLOT_MATERIALS 5
#define SLOT_MAP_PLACES 6
#define SLOT_POSES 7
#define SLOT_MORPHS 8
#define SLOT_LAMPS 9
#define SLOT_CLUSTERS 10
#define SLOT_SUN_SHADOWS 11
#define SLOT_LAMP_SHADOWS 12
#define SLOT_REFLECTANCE 13
#define SLOT_SKY_LIGHT 14  // and the one after it
#define SLOT_MAPS 16       // and the four after it
#define SLOT_OWN 21        // the textures of one draw call start here

// Vertex attributes.
#define IN_POSITION 0
#define IN_NORMAL 1
#define IN_ROW 2  // and the two after it
#define IN_MATERIAL 5
#define IN_SLOT 6
#define IN_UVS 7
#define IN_TANGENT 8
#define IN_COLOR 9
#define IN_JOINTS 10
#define IN_WEIGHTS 11
#define IN_MORPHS 12
#define IN_POSE 13

#define SHADING_PBR 0
#define SHADING_PHONG 1
#define SHADING_UNLIT 2

#define ALPHA_OPAQUE 1
#define ALPHA_CUTOUT 2
#define ALPHA_BLEND 3

#define TONEMAP_NEUTRAL 0
#define TONEMAP_ACES 1
#define TONEMAP_NONE 2

#define MOST_SUNS 32
#define MOST_SHADOWED_SUNS 4
#define MOST_CASCADES 4
#define MOST_LAMP_SHADOWS 48  // maps, of which a point light takes six
#define MOST_HANDLES 1024
#define MOST_TERRAIN_LAYERS 5
#define TERRAIN_PATCH 32  // cells along a side

// A material is this many texels of a buffer, which the driver reads faster than a storage block.
#define MATERIAL_TEXELS 4
#define MATERIAL_COLOR 0     // red, green, blue, opacity
#define MATERIAL_FINISH 1    // pbr: metallic, roughness. phong: specular red, green, blue, shininess
#define MATERIAL_EMISSIVE 2  // red, green, blue
#define MATERIAL_AMOUNTS 3   // cutoff, normal strength, occlusion strength

// A material's pictures. Each has two texels of another buffer: the rows of its coordinates' transform, with the layer
// after the first, and twice the texture group plus the set of coordinates after the second.
#define MAPS 5
#define MAP_COLOR 0
#define MAP_FINISH 1
#define MAP_NORMAL 2
#define MAP_OCCLUSION 3
#define MAP_EMISSIVE 4

// A point or spot light, in a third buffer.
#define LAMP_TEXELS 3
#define LAMP_PLACE 0  // position, 1 / range squared
#define LAMP_COLOR 1  // red, green, blue, first shadow map or -1
#define LAMP_CONE 2   // its share of the light is dot(xyz, direction from the lamp) + w

// What a quad shows, beside a plain colour at 0.
#define SPRITE_GLYPH 1
#define SPRITE_FIRST_GROUP 2
#define SCREEN_HEIGHT 720

#define CLUSTER_PIXELS 32
#define SKY_LEVELS 6
#define SKY_LEVEL_CURVE 0.8  // a level is (SKY_LEVELS - 1) * roughness to this power

struct ViewData {
    mat4 view_projection;
    vec4 eye;      // w: 1 if the view is orthographic
    vec4 forward;  // w: a pixel's height at a depth of one metre
    // The ray through pixel (x, y) runs along corner + x * right + y * down, which is one metre of depth long.
    vec4 ray_corner;
    vec4 ray_right;
    vec4 ray_down;
    vec4 extent;     // width, height, near, far
    ivec4 clusters;  // across, down, deep
    vec4 slicing;    // a cluster's slice is log2(depth) * x + y
};

struct SunData {
    vec4 toward;  // a unit vector from a surface; w: its place among the suns with shadows, or -1
    vec4 color;
};

struct LightingData {
    vec4 ambient;    // w: exposure
    ivec4 counts;    // x: suns
    vec4 clock;      // x: seconds of simulation
    vec4 fog;        // colour, density
    vec4 fog_layer;  // falloff, base height
    vec4 sky;        // the strengths of the sky and of the next one, and the cosine and sine of their rotation
    SunData suns[MOST_SUNS];
};

struct ShadowData {
    vec4 reaches[MOST_CASCADES];                       // the sphere that each covers, with its radius squared
    mat4 to_sun[MOST_SHADOWED_SUNS];                   // a rotation
    vec4 corners[MOST_SHADOWED_SUNS * MOST_CASCADES];  // of each map, after that rotation; w: 1 / its width
    vec4 sizes;  // a sun's and a lamp's texel as shares of their maps, 1 / the depth of a sun's map
    mat4 to_lamp[MOST_LAMP_SHADOWS];
    vec4 lamp_texels[MOST_LAMP_SHADOWS];  // x: a texel's width one metre from the lamp
};

struct SkyData {
    vec4 amounts;   // strength, opacity, cloud cover, level of the source
    vec4 sun;       // toward it
    vec4 sunlight;  // w: how bright the stars are
    vec4 wind;      // how far the clouds have drifted
    vec4 face;      // of a cube that is being drawn: its number, its size, roughness, samples
};

struct TerrainLayerData {
    vec4 color;   // w: roughness
    vec4 limits;  // least and most height, least and most slope
    vec4 blend;   // 1 / the width of the change in height and in slope
    vec4 map;     // repeats a metre along X and Z, and the layer
};

struct TerrainData {
    mat4 to_world;  // from a column, a height between 0 and 1, and a row
    vec4 samples;   // the last column and row, and a cell's width and length as shares of the range of heights
    TerrainLayerData layers[MOST_TERRAIN_LAYERS];
};

struct OverlayData {
    vec4 size;
    vec4 clip;  // left, top, right, bottom
};

struct WaterData {
    mat4 to_world;  // from a square one metre across
    vec4 color;     // w: 1 / clarity
    vec4 waves;     // 1 / length, steepness, distance travelled, 1 if there is a reflection
};

#ifdef __cplusplus
}  // namespace helio::shader
#endif
