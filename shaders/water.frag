// The pictures above and below the water are on the screen's scale and fogged already, so they are mixed last.
#include "lighting.glsl"
#include "output.glsl"

layout(std140, binding = SLOT_OBJECT) uniform WaterBlock { WaterData water; };
layout(binding = SLOT_OWN) uniform sampler2D waves;
layout(binding = SLOT_OWN + 1) uniform sampler2D above;  // upside down
layout(binding = SLOT_OWN + 2) uniform sampler2D below;
layout(binding = SLOT_OWN + 3) uniform sampler2D below_depth;

layout(location = 0) in vec3 v_position;

// Two trains of waves that cross. The result is the slope along X and Z.
vec2 wave_slope() {
    const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
    vec2 place = v_position.xz * water.waves.x;
    place += 0.5 * sin(place.yx * vec2(0.83, 0.61) + place * 0.37);  // hides the repeats
    vec2 first = texture(waves, place + vec2(water.waves.z, 0.0)).xy * 2.0 - 1.0;
    vec2 second = texture(waves, TURN * place * 0.43 + vec2(0.0, water.waves.z * 0.6)).xy * 2.0 - 1.0;
    return (first * vec2(1.0, -1.0) + second * vec2(1.0, -1.0) * TURN) * water.waves.y;
}

// How much farther than the surface the ground is, along the view.
float depth_behind(vec2 pixel) {
    float stored = texelFetch(below_depth, ivec2(clamp(pixel, vec2(0.0), view.extent.xy - 1.0)), 0).r;
    float near = view.extent.z;
    float far = view.extent.w;
    return (view.eye.w == 1.0 ? mix(far, near, stored) : near * far / mix(near, far, stored)) - depth_of(v_position);
}

// Light from above that the water scatters back.
vec3 scattered_light() {
    vec3 light = lighting.ambient.rgb;
#if SKIES
    light += sky_from(vec3(0.0, 1.0, 0.0), SKY_LEVELS - 1);
#endif
    for (int i = 0; i < lighting.counts.x; ++i) light += lighting.suns[i].color.rgb * max(lighting.suns[i].toward.y, 0.0);
    return water.color.rgb * light;
}

void main() {
    vec2 slope = wave_slope();
    vec3 ray = ray_through(gl_FragCoord.xy);
    Surface surface = plain_surface(vec3(0.0), vec3(0.0, ray.y < 0.0 ? 1.0 : -1.0, 0.0));
    surface.position = v_position;
    surface.normal = normalize(surface.normal + vec3(slope.x, 0.0, slope.y));
    surface.roughness = 0.12;

    float behind = max(depth_behind(gl_FragCoord.xy), 0.0);
    float shore = clamp(behind * abs(ray.y) * 8.0, 0.0, 1.0);
    vec2 wobble = slope * view.extent.y * (0.12 * shore * min(1.0, 20.0 / depth_of(v_position) + 0.2));

    // What stands in front of the water must not be bent into it.
    vec2 bent = gl_FragCoord.xy + wobble * min(behind * 0.3, 0.5);
    float bent_behind = depth_behind(bent);
    if (bent_behind > 0.0) behind = bent_behind; else bent = gl_FragCoord.xy;
    vec3 ground = textureLod(below, bent / view.extent.xy, 0.0).rgb;

    // The water's own colour is taken in least.
    vec3 hue = water.color.rgb / max(max(water.color.r, water.color.g), max(water.color.b, 1e-6));
    float path = ray.y < 0.0 ? behind * length(ray) : 0.0;
    vec3 passed = exp(-path * water.color.w * (2.0 - hue));
    vec3 body = mix(to_screen(through_fog(scattered_light(), v_position)), ground, passed);

    float fresnel = 0.02 + 0.98 * pow(clamp(1.0 - dot(surface.normal, surface.to_eye), 1e-6, 1.0), 5.0);
    vec2 mirror = (gl_FragCoord.xy + wobble) / view.extent.xy;
    vec3 reflected = water.waves.w == 1.0 ? textureLod(above, vec2(mirror.x, 1.0 - mirror.y), 0.0).rgb : body;

    vec3 glints = direct_light(surface) * fog_transmittance(v_position) * lighting.ambient.w;
    out_color = vec4(min(mix(body, reflected, fresnel * shore) + glints * shore, 1.0), 1.0);
}
