#include "view.glsl"

layout(std140, binding = SLOT_OBJECT) uniform WaterBlock { WaterData water; };

layout(location = 0) out vec3 v_position;

void main() {
    const vec2 CORNERS[6] = {vec2(0, 0), vec2(0, 1), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(1, 0)};
    vec2 corner = CORNERS[VERTEX_INDEX] - 0.5;
    vec4 position = water.to_world * vec4(corner.x, 0.0, corner.y, 1.0);
    v_position = position.xyz;
    gl_Position = view.view_projection * position;
}
