// From any amount of light to the screen's range. The result is linear; the target encodes it as sRGB.
#include "layout.h"

vec3 from_srgb(vec3 encoded) {
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), greaterThan(encoded, vec3(0.04045)));
}

// Khronos PBR Neutral: colours below the knee keep their hue and saturation.
vec3 tonemap_neutral(vec3 light) {
    const float reflectance = 0.04;
    const float knee = 0.8 - reflectance;
    const float desaturation = 0.15;

    float least = min(light.r, min(light.g, light.b));
    light -= least < 2.0 * reflectance ? least - least * least / (4.0 * reflectance) : reflectance;
    float peak = max(light.r, max(light.g, light.b));
    if (peak <= knee) return light;
    float compressed = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(compressed), light * (compressed / peak), 1.0 / (desaturation * (peak - compressed) + 1.0));
}

// Stephen Hill's fit of ACES, exposed and encoded as the Khronos Render Fidelity project does it.
vec3 tonemap_aces(vec3 light) {
    const mat3 to_rrt = mat3(0.59719, 0.35458, 0.04823, 0.07600, 0.90834, 0.01566, 0.02840, 0.13383, 0.83777);
    const mat3 from_odt = mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);

    vec3 v = light / 0.6 * to_rrt;
    v = (v * (v + 0.0245786) - 0.000090537) / (v * (0.983729 * v + 0.432951) + 0.238081);
    // The curve is meant for a gamma of 2.2, so undo the sRGB encoding that follows.
    return from_srgb(pow(clamp(v * from_odt, 1e-9, 1.0), vec3(1.0 / 2.2)));
}

vec3 tonemap(vec3 light) {
    if (TONEMAP == TONEMAP_NONE) return min(light, 1.0);
    light = min(light, 1e6);  // beyond this the curves overflow
    return TONEMAP == TONEMAP_ACES ? tonemap_aces(light) : tonemap_neutral(light);
}
