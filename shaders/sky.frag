// The sky behind everything.
#include "output.glsl"
#include "sky_frame.glsl"
#include "sky_source.glsl"

#if ATMOSPHERE
// At most one star lies in each cell of a grid around the eye.
float stars(vec3 direction) {
    vec3 place = direction * 160.0;
    uvec3 cell = uvec3(ivec3(floor(place)) + 1000);
    uint bits = cell.x * 0x9e3779b1u ^ cell.y * 0x85ebca6bu ^ cell.z * 0xc2b2ae35u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    float luck = float(bits >> 16) / 65535.0;
    float brightness = max(luck - 0.96, 0.0) * 25.0;
    return brightness * brightness * brightness * (1.0 - smoothstep(0.05, 0.3, length(fract(place) - 0.5)));
}
#endif

void main() {
    vec3 direction = into_sky(normalize(ray_through(gl_FragCoord.xy)));
    vec3 clear = source_light(direction);
    vec3 light = clear;
#if ATMOSPHERE
    light += sky.sunlight.rgb * (40.0 * smoothstep(0.99990, 0.99996, dot(direction, sky.sun.xyz)));
    if (sky.sunlight.w > 0.0) light += stars(direction) * sky.sunlight.w * smoothstep(0.0, 0.2, direction.y);
    light = behind_clouds(light, clear, direction);
#endif
    // Six faces are pictures made for a screen already.
    vec3 shown = FROM_FACES == 1 ? min(light * sky.amounts.x * lighting.ambient.w, 1.0) : to_screen(light * sky.amounts.x);
    out_color = vec4(shown, 1.0) * sky.amounts.y;
}
