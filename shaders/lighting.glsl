#include "reflection.glsl"

layout(std140, binding = SLOT_LIGHTING) uniform LightingBlock { LightingData lighting; };

// All the light that leaves a surface for the eye.
vec3 shade(Surface surface) {
    if (SHADING == SHADING_UNLIT) return surface.color + surface.emissive;

    vec3 total = surface.emissive + surface.color * lighting.ambient.rgb;
    // A count that the compiler knows unrolls the loop. Unused suns are black.
    int suns = SUNS <= 2 ? SUNS : lighting.counts.x;
    for (int i = 0; i < suns; ++i) total += lighting.suns[i].color.rgb * reflect_light(surface, lighting.suns[i].toward.xyz);
    return total;
}
