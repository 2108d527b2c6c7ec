#define VARYING out
#include "terrain_data.glsl"

layout(location = 0) in vec3 in_corner;  // column and row within a patch, and 1 at the foot of its skirt
layout(location = 1) in vec4 in_patch;   // first column and row, samples in a cell, depth of the skirt

layout(binding = SLOT_OWN) uniform sampler2D heights;

void main() {
    vec2 place = min(in_patch.xy + in_corner.xy * in_patch.z, terrain.samples.xy);
    bool on_border = any(equal(place, vec2(0.0))) || any(equal(place, terrain.samples.xy));
    float height = texelFetch(heights, ivec2(place), 0).r - (on_border ? 0.0 : in_corner.z * in_patch.w);
    vec4 position = terrain.to_world * vec4(place.x, height, place.y, 1.0);
    gl_Position = view.view_projection * position;
#if !DEPTH_ONLY
    v_position = position.xyz;
    v_sample = (place + 0.5) / (terrain.samples.xy + 1.0);
#endif
}
