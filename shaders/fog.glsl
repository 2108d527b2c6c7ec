#include "view.glsl"

// The share of light that crosses `span` metres along a straight line between two heights.
float fog_transmittance(float span, float from_height, float to_height) {
    float falloff = lighting.fog_layer.x;
    float thickest = exp(min(falloff * (lighting.fog_layer.y - min(from_height, to_height)), 60.0));
    float climb = falloff * abs(to_height - from_height);
    float mean = climb < 1e-3 ? 1.0 : (1.0 - exp(-climb)) / climb;
    return exp(-lighting.fog.w * span * thickest * mean);
}

float fog_transmittance(vec3 position) {
#if FOG
    vec3 way = view.eye.w == 1.0 ? view.forward.xyz * depth_of(position) : position - view.eye.xyz;
    return fog_transmittance(length(way), position.y - way.y, position.y);
#else
    return 1.0;
#endif
}

vec3 through_fog(vec3 light, vec3 position) {
#if FOG
    light = mix(lighting.fog.rgb, light, fog_transmittance(position));
#endif
    return light;
}
