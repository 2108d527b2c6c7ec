// Point and spot lights. A pixel visits only those of its cluster.
#include "reflection.glsl"

layout(binding = SLOT_LAMPS) uniform samplerBuffer lamps;
// Where each cluster's list starts, then where the last one ends, then the lists.
layout(binding = SLOT_CLUSTERS) uniform usamplerBuffer clusters;

vec3 lamplight(Surface surface) {
    ivec2 tile = ivec2(gl_FragCoord.xy) / CLUSTER_PIXELS;
    float slice = log2(max(depth_of(surface.position), 1e-9)) * view.slicing.x + view.slicing.y;
    int cluster = (clamp(int(slice), 0, view.clusters.z - 1) * view.clusters.y + tile.y) * view.clusters.x + tile.x;
    int end = int(texelFetch(clusters, cluster + 1).x);

    vec3 total = vec3(0.0);
    for (int i = int(texelFetch(clusters, cluster).x); i < end; ++i) {
        int lamp = int(texelFetch(clusters, i).x) * LAMP_TEXELS;
        vec4 place = texelFetch(lamps, lamp + LAMP_PLACE);
        vec3 way = place.xyz - surface.position;
        float squared = max(dot(way, way), 1e-4);
        float reached = squared * place.w;
        if (reached >= 1.0) continue;

        // The inverse square, eased to zero at the range as glTF's KHR_lights_punctual recommends.
        float strength = (1.0 - reached * reached) / squared;
        vec3 to_light = way * inversesqrt(squared);
        vec4 color = texelFetch(lamps, lamp + LAMP_COLOR);
#if SPOTS
        float within = clamp(dot(texelFetch(lamps, lamp + LAMP_CONE), vec4(-to_light, 1.0)), 0.0, 1.0);
        strength *= within * within;
#endif
#if LAMP_SHADOWS
        if (color.w >= 0.0 && strength > 0.0) {
            bool is_point = texelFetch(lamps, lamp + LAMP_CONE).xyz == vec3(0.0);
            strength *= lamp_shadow(int(color.w), is_point, way, surface);
        }
#endif
        total += color.rgb * strength * reflect_light(surface, to_light);
    }
    return total;
}
