// Light from the sky, by the split sum (Karis, 2013) with multiple scattering (Fdez-Aguera, 2019).
#include "reflection.glsl"
#include "sky_frame.glsl"

// Each level is the sky blurred for a roughness. The last one is what a matte surface receives.
layout(binding = SLOT_SKY_LIGHT) uniform samplerCube blurred_sky;
layout(binding = SLOT_SKY_LIGHT + 1) uniform samplerCube blurred_next_sky;
layout(binding = SLOT_REFLECTANCE) uniform sampler2D reflectance;

vec3 sky_from(vec3 direction, float level) {
    direction = into_sky(direction);
    vec3 light = textureLod(blurred_sky, direction, level).rgb * lighting.sky.x;
    if (SKIES == 2) light += textureLod(blurred_next_sky, direction, level).rgb * lighting.sky.y;
    return light;
}

vec3 sky_light(Surface surface) {
    vec3 diffuse = sky_from(surface.normal, SKY_LEVELS - 1);
    if (SHADING == SHADING_PHONG) return surface.color * diffuse;

    float roughness = clamp(surface.roughness, 0.0, 1.0);
    float alpha = roughness * roughness;
    // A rough lobe leans toward the normal (Lagarde and de Rousiers, 2014).
    vec3 lobe = mix(surface.normal, reflect(-surface.to_eye, surface.normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
    // A normal map can aim it into the surface, from where no light comes.
    lobe += surface.smooth_normal * max(0.05 - dot(lobe, surface.smooth_normal), 0.0);
    vec3 mirrored = sky_from(lobe, (SKY_LEVELS - 1) * pow(max(roughness, 1e-6), SKY_LEVEL_CURVE));

    vec2 terms = textureLod(reflectance, vec2(abs(dot(surface.normal, surface.to_eye)), roughness), 0.0).xy;
    vec3 head_on = mix(vec3(0.04), surface.color, surface.metallic);
    vec3 once = head_on * terms.x + terms.y;
    vec3 mean_fresnel = head_on + (1.0 - head_on) / 21.0;
    float lost = 1.0 - terms.x - terms.y;
    vec3 again = once * mean_fresnel * lost / (1.0 - mean_fresnel * lost);
    return once * mirrored + (again + surface.color * (1.0 - surface.metallic) * (1.0 - once - again)) * diffuse;
}
