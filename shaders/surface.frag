#define VARYING in
#include "varyings.glsl"

#if !IS_SHADED
void main() {}
#else
#include "lighting.glsl"
#include "output.glsl"

layout(binding = SLOT_MATERIALS) uniform samplerBuffer materials;

vec4 material_texel(int which) { return texelFetch(materials, v_material + which); }

#if MAP_MASK && BINDLESS
layout(std140, binding = SLOT_HANDLES) uniform HandleBlock { uvec4 handles[MOST_HANDLES]; };
// All of a draw command's materials have the same groups, as the extension demands.
#define READ_MAP(map, place) texture(sampler2DArray(handles[int(place.w + 0.5)].xy), place.xyz)
#elif MAP_MASK
layout(binding = SLOT_MAPS + MAP_COLOR) uniform sampler2DArray color_map;
layout(binding = SLOT_MAPS + MAP_FINISH) uniform sampler2DArray finish_map;
layout(binding = SLOT_MAPS + MAP_NORMAL) uniform sampler2DArray normal_map;
layout(binding = SLOT_MAPS + MAP_OCCLUSION) uniform sampler2DArray occlusion_map;
layout(binding = SLOT_MAPS + MAP_EMISSIVE) uniform sampler2DArray emissive_map;
#define READ_MAP(map, place) texture(map, place.xyz)
#endif

#if CUSTOM
#include "custom"
#endif

vec3 shading_normal(vec3 normal) {
#if HAS_MAP(MAP_NORMAL)
    vec3 bent = READ_MAP(normal_map, v_normal_map).xyz * 2.0 - 1.0;
    vec3 right = unit(v_tangent.xyz - normal * dot(normal, v_tangent.xyz));
    vec3 up = cross(normal, right) * sign(v_tangent.w);
    normal = unit((right * bent.x + up * bent.y) * material_texel(MATERIAL_AMOUNTS).y + normal * bent.z);
#endif
    return normal;
}

Surface read_surface() {
    vec4 color = material_texel(MATERIAL_COLOR);
    vec4 finish = MATTE == 1 ? vec4(0.0) : material_texel(MATERIAL_FINISH);
#if COLORED
    color *= v_color;
#endif
#if HAS_MAP(MAP_COLOR)
    color *= READ_MAP(color_map, v_color_map);
#endif
#if HAS_MAP(MAP_FINISH)
    vec3 factors = READ_MAP(finish_map, v_finish_map).rgb;
    finish.rgb *= SHADING == SHADING_PHONG ? factors : factors.bgr;
#endif

    float side = TWO_SIDED == 0 || gl_FrontFacing ? 1.0 : -1.0;
    Surface surface = plain_surface(color.rgb, unit(v_normal) * side);
    surface.normal = shading_normal(unit(v_normal)) * side;
    surface.opacity = color.a;
    surface.metallic = finish.x;
    surface.roughness = finish.y;
    surface.specular = finish.rgb;
    surface.shininess = finish.w;
    if (GLOWS == 1) surface.emissive = material_texel(MATERIAL_EMISSIVE).rgb;
#if HAS_MAP(MAP_EMISSIVE)
    surface.emissive *= READ_MAP(emissive_map, v_emissive_map).rgb;
#endif
#if HAS_MAP(MAP_OCCLUSION)
    surface.occlusion = mix(1.0, READ_MAP(occlusion_map, v_occlusion_map).r, material_texel(MATERIAL_AMOUNTS).z);
#endif
#if HAS_POSITION
    surface.position = v_position;
#endif
#if CUSTOM
    surface.uv = v_uv;
    paint(surface, lighting.clock.x);
#endif
    return surface;
}

void main() {
    Surface surface = read_surface();
    float alpha = ALPHA == ALPHA_BLEND ? clamp(surface.opacity, 0.0, 1.0) : 1.0;
    if (ALPHA == ALPHA_CUTOUT) {
        float beyond = surface.opacity - material_texel(MATERIAL_AMOUNTS).x;
        // With samples, the edge is spread over one pixel's coverage.
        out_color = vec4(MULTISAMPLED == 1 ? beyond / max(fwidth(beyond), 1e-6) + 0.5 : step(0.0, beyond));
        if (out_color.a <= 0.0) discard;
    } else {
        out_color = vec4(to_screen(through_fog(shade(surface), surface.position)), 1.0) * alpha;
    }
}
#endif
