#define VARYING in
#include "terrain_data.glsl"

#if DEPTH_ONLY
void main() {}
#else
#include "lighting.glsl"
#include "output.glsl"

// A normal's X, Z and Y for cells of the proportions in `terrain.samples`, and some noise.
layout(binding = SLOT_OWN + 1) uniform sampler2D normals;
layout(binding = SLOT_MAPS) uniform sampler2DArray layer_maps[MOST_TERRAIN_LAYERS];

float within(float value, vec2 limits, float sharpness) {
    return smoothstep(-0.5, 0.5, min(value - limits.x, limits.y - value) * sharpness);
}

void main() {
    vec4 texel = texture(normals, v_sample);
    vec2 tilt = (texel.xy * 255.0 - 127.0) / 127.0;
    vec3 local = vec3(tilt.x, texel.z, tilt.y) * vec3(terrain.samples.z, 1.0, terrain.samples.w);
    vec3 normal = unit(transform_normal(transpose(mat3(terrain.to_world)), local));
    float slope = degrees(acos(clamp(normal.y, 0.0, 1.0)));
    float ragged = texel.w * 2.0 - 1.0;

    vec4 ground = vec4(0.0);
    for (int i = 0; i < LAYERS; ++i) {
        TerrainLayerData layer = terrain.layers[i];
        vec4 color = layer.color;
        if ((MAP_MASK >> i & 1) == 1) color.rgb *= texture(layer_maps[i], vec3(v_position.xz * layer.map.xy, layer.map.z)).rgb;
        float share = within(v_position.y + ragged / layer.blend.x, layer.limits.xy, layer.blend.x) *
                      within(slope + ragged / layer.blend.y, layer.limits.zw, layer.blend.y);
        ground = mix(ground, color, i == 0 ? 1.0 : share);
    }

    Surface surface = plain_surface(ground.rgb, normal);
    surface.position = v_position;
    surface.roughness = ground.a;
    out_color = vec4(to_screen(through_fog(shade(surface), v_position)), 1.0);
}
#endif
