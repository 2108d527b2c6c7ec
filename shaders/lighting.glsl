#include "reflection.glsl"
#if SUN_SHADOWS || LAMP_SHADOWS
#include "shadows.glsl"
#endif
#if LAMPS
#include "lamps.glsl"
#endif
#if SKIES
#include "sky_light.glsl"
#endif

vec3 sunlight(Surface surface, SunData sun) {
    vec3 light = sun.color.rgb * reflect_light(surface, sun.toward.xyz);
#if SUN_SHADOWS
    if (sun.toward.w >= 0.0 && light != vec3(0.0)) light *= sun_shadow(int(sun.toward.w), surface);
#endif
    return light;
}

vec3 direct_light(Surface surface) {
    vec3 total = vec3(0.0);
    // A count that the compiler knows unrolls the loop. Unused suns are black.
    int suns = SUNS <= 2 ? SUNS : lighting.counts.x;
    for (int i = 0; i < suns; ++i) total += sunlight(surface, lighting.suns[i]);
#if LAMPS
    total += lamplight(surface);
#endif
    return total;
}

// All the light that leaves a surface for the eye.
vec3 shade(Surface surface) {
    if (SHADING == SHADING_UNLIT) return surface.color + surface.emissive;

    vec3 total = surface.color * lighting.ambient.rgb;
#if SKIES
    total += sky_light(surface);
#endif
    total = total * surface.occlusion + surface.emissive + direct_light(surface);
#if SHOW_CASCADES
    total *= cascade_tint(surface.position);
#endif
    return total;
}
