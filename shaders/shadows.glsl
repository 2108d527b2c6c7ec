// Each function gives the share of a light that reaches a surface.
#include "reflection.glsl"

layout(std140, binding = SLOT_SHADOWS) uniform ShadowBlock { ShadowData shadows; };

// A surface is looked up this many texels above itself, which is just beyond the filter's reach.
const float SHADOW_LIFT = 2.0;

// Four bilinear comparisons, which make a tent three texels wide. `place` is x, y, layer and depth.
float filtered_shadow(sampler2DArrayShadow maps, vec4 place, float texel) {
    #if WAS_MARKED
    return texture(maps, place);  // cut-outs lie in many layers, and are too ragged to show the difference
#endif
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 offset = (vec2(i & 1, i >> 1) - 0.5) * texel;
        lit += texture(maps, vec4(place.xy + offset, place.zw));
    }
    return lit / 4.0;
}

#if SUN_SHADOWS
layout(binding = SLOT_SUN_SHADOWS) uniform sampler2DArrayShadow sun_shadows;

// From 0 at the middle of a cascade's reach to 1 at its edge.
float reach_used(int cascade, vec3 position) {
    vec3 offset = position - shadows.reaches[cascade].xyz;
    return dot(offset, offset) / shadows.reaches[cascade].w;
}

float sun_shadow(int sun, Surface surface) {
    if (SUN_SHADOWS == 1) sun = 0;
    float fade = clamp((1.0 - reach_used(CASCADES - 1, surface.position)) * 5.0, 0.0, 1.0);
    int layer = sun * CASCADES + CASCADES - 1;
    vec4 corner = shadows.corners[layer];
    for (int cascade = CASCADES - 2; cascade >= 0; --cascade) {
        bool holds = reach_used(cascade, surface.position) < 1.0;
        corner = holds ? shadows.corners[sun * CASCADES + cascade] : corner;
        layer = holds ? sun * CASCADES + cascade : layer;
        fade = holds ? 1.0 : fade;
    }
    if (fade == 0.0) return 1.0;

    // Its level of detail may have sunk it by a pixel. Lifting it moves its shadows, which an orthographic view would
    // show, so there only terrain is lifted.
#ifdef IS_TERRAIN
    const float FLAT_DEPTH = 1.0;
#else
    const float FLAT_DEPTH = 0.0;
#endif
    float pixel = view.forward.w * (view.eye.w == 1.0 ? FLAT_DEPTH : depth_of(surface.position));
    vec3 lifted = surface.position + surface.smooth_normal * max(SHADOW_LIFT * shadows.sizes.x / corner.w, 1.5 * pixel);
    vec3 place = (mat3(shadows.to_sun[sun]) * lifted - corner.xyz) * vec3(corner.w, -corner.w, shadows.sizes.z);
    return mix(1.0, filtered_shadow(sun_shadows, vec4(place.xy, layer, place.z), shadows.sizes.x), fade);
}

vec3 cascade_tint(vec3 position) {
    const vec3 TINTS[MOST_CASCADES] = {vec3(1.0, 0.3, 0.3), vec3(0.3, 1.0, 0.3), vec3(0.3, 0.3, 1.0), vec3(1.0, 1.0, 0.3)};
    for (int cascade = 0; cascade < CASCADES; ++cascade) {
        if (reach_used(cascade, position) < 1.0) return TINTS[cascade];
    }
    return vec3(1.0);
}
#endif

#if LAMP_SHADOWS
layout(binding = SLOT_LAMP_SHADOWS) uniform sampler2DArrayShadow lamp_shadows;

// A point light's maps look along +X, -X, +Y, -Y, +Z and -Z. `way` leads from the surface to the lamp.
float lamp_shadow(int layer, bool is_point, vec3 way, Surface surface) {
    vec3 size = abs(way);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    if (is_point) layer += 2 * axis + (way[axis] > 0.0 ? 1 : 0);
    vec3 lifted = surface.position + surface.smooth_normal * (SHADOW_LIFT * shadows.lamp_texels[layer].x * length(way));
    vec4 clip = shadows.to_lamp[layer] * vec4(lifted, 1.0);
    return filtered_shadow(lamp_shadows, vec4(clip.xy / clip.w * vec2(0.5, -0.5) + 0.5, layer, clip.z / clip.w), shadows.sizes.y);
}
#endif
