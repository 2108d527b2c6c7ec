// The light that a sky sends from a direction, before any blurring.
#include "view.glsl"

layout(std140, binding = SLOT_OBJECT) uniform SkyBlock { SkyData sky; };

#if FROM_FACES
layout(binding = SLOT_OWN) uniform samplerCube source;


vec3 source_light(vec3 direction) { return textureLod(source, direction, sky.amounts.w).rgb; }
#else
layout(binding = SLOT_OWN) uniform sampler2D source;

vec3 source_light(vec3 direction) {
    vec2 place = vec2(0.5 + atan(direction.z, direction.x + 1e-20) / (2.0 * PI), acos(clamp(direction.y, -1.0, 1.0)) / PI);
    return textureLod(source, place, sky.amounts.w).rgb;
}
#endif

#if ATMOSPHERE
layout(binding = SLOT_OWN + 1) uniform sampler2D cloud_noise;

float cloud_at(vec2 place) {
    float noise = 0.75 * textureLod(cloud_noise, place, 0.0).r + 0.25 * textureLod(cloud_noise, place * 4.3 + sky.wind.yx, 0.0).r;
    return noise - mix(0.72, 0.25, sky.amounts.z);
}

// A layer that curves with the planet. A cloud is dark where more of it lies toward the sun.
vec3 behind_clouds(vec3 light, vec3 clear, vec3 direction) {
    if (direction.y <= 0.0 || sky.amounts.z == 0.0) return light;
    vec2 place = direction.xz / (direction.y + 0.15) * 0.14 + sky.wind.xy;
    float thickness = cloud_at(place);
    if (thickness <= 0.0) return light;
    float shaded = 1.0 - exp(-max(cloud_at(place + sky.sun.xz * 0.012) * 3.0 + thickness, 0.0));
    float glow = 0.55 + 1.2 * pow(max(dot(direction, sky.sun.xyz), 1e-6), 12.0);
    vec3 overhead = source_light(vec3(0.0, 1.0, 0.0));
    vec3 cloud = 0.35 * clear + 0.6 * overhead + sky.sunlight.rgb * glow * mix(0.66, 0.1, shaded);
    return mix(light, cloud, smoothstep(0.0, 0.16, thickness) * smoothstep(0.0, 0.18, direction.y));
}
#endif

// The direction through a pixel of the cube face that is being drawn.
vec3 face_direction() {
    vec2 p = gl_FragCoord.xy / sky.face.y * 2.0 - 1.0;
    vec3 faces[6] = {vec3(1.0, -p.y, -p.x), vec3(-1.0, -p.y, p.x), vec3(p.x, 1.0, p.y),
                     vec3(p.x, -1.0, -p.y), vec3(p.x, -p.y, 1.0),  vec3(-p.x, -p.y, -1.0)};
    return normalize(faces[int(sky.face.x)]);
}
