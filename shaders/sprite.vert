#include "tonemap.glsl"
#include "view.glsl"

layout(location = 0) in vec3 in_center;
layout(location = 1) in vec3 in_right;
layout(location = 2) in vec3 in_up;
layout(location = 3) in vec4 in_area;  // left, top, right, bottom
layout(location = 4) in vec4 in_color;
layout(location = 5) in uvec2 in_picture;  // group and layer

layout(location = 0) out vec2 v_uv;
layout(location = 1) flat out vec4 v_color;
layout(location = 2) flat out ivec2 v_picture;

void main() {
    const vec2 CORNERS[6] = {vec2(0, 1), vec2(1, 1), vec2(1, 0), vec2(0, 1), vec2(1, 0), vec2(0, 0)};
    vec2 corner = CORNERS[VERTEX_INDEX];
    vec3 position = in_center + in_right * (corner.x - 0.5) + in_up * (0.5 - corner.y);
#if ON_SCREEN
    gl_Position = vec4(position.xy * vec2(view.extent.y / view.extent.x, 1.0) * (2.0 / SCREEN_HEIGHT), 0.0, 1.0);
#else
    gl_Position = view.view_projection * vec4(position, 1.0);
#endif
    v_uv = mix(in_area.xy, in_area.zw, corner);
    v_color = vec4(from_srgb(in_color.rgb), in_color.a);
    v_picture = ivec2(in_picture);
}
