// How a surface reflects light. A light of 1 that faces a white matte surface turns it white, so each function is
// its BRDF times pi, times the cosine of the light's angle.
#include "view.glsl"

struct Surface {
    vec3 color;
    float opacity;
    float metallic;
    float roughness;
    vec3 specular;
    float shininess;
    vec3 emissive;
    float occlusion;  // the share of ambient and sky light that reaches it
    vec3 normal;
    vec3 smooth_normal;  // without the normal map
    vec3 position;
    vec2 uv;
    vec3 to_eye;
};

Surface plain_surface(vec3 color, vec3 normal) {
    vec3 to_eye = -normalize(ray_through(gl_FragCoord.xy));
    return Surface(color, 1.0, 0.0, 1.0, vec3(0.0), 1.0, vec3(0.0), 1.0, normal, normal, vec3(0.0), vec2(0.0), to_eye);
}

vec3 reflect_phong(Surface surface, vec3 to_light) {
    float facing = max(dot(surface.normal, to_light), 0.0);
    if (MATTE == 1) return surface.color * facing;
    float aligned = max(dot(surface.normal, unit(to_light + surface.to_eye)), 1e-6);
    // The highlight fades out near the shadow's edge, where it would otherwise be cut off.
    return surface.color * facing + surface.specular * (pow(aligned, surface.shininess) * min(facing * 8.0, 1.0));
}

// The metallic-roughness model of glTF 2.0, appendix B: GGX with Smith's height-correlated masking.
vec3 reflect_pbr(Surface surface, vec3 to_light) {
    vec3 halfway = unit(to_light + surface.to_eye);
    float n_l = max(dot(surface.normal, to_light), 0.0);
    float n_v = max(dot(surface.normal, surface.to_eye), 1e-4);
    float n_h = clamp(dot(surface.normal, halfway), 0.0, 1.0);
    float alpha = max(surface.roughness * surface.roughness, 0.002);
    float alpha2 = alpha * alpha;

    float spread = (1.0 - n_h * n_h) + n_h * n_h * alpha2;
    float masking = 0.5 / (n_l * sqrt(mix(n_v * n_v, 1.0, alpha2)) + n_v * sqrt(mix(n_l * n_l, 1.0, alpha2)));
    float grazing = pow(clamp(1.0 - dot(surface.to_eye, halfway), 1e-6, 1.0), 5.0);
    vec3 fresnel = mix(mix(vec3(0.04), surface.color, surface.metallic), vec3(1.0), grazing);
    return n_l * mix(surface.color * (1.0 - surface.metallic), vec3(alpha2 / (spread * spread) * masking), fresnel);
}

vec3 reflect_light(Surface surface, vec3 to_light) {
    return SHADING == SHADING_PHONG ? reflect_phong(surface, to_light) : reflect_pbr(surface, to_light);
}
