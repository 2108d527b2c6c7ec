#include "tonemap.glsl"

layout(std140, binding = SLOT_OBJECT) uniform OverlayBlock { OverlayData overlay; };

layout(location = 0) in vec2 in_pixel;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_color;

layout(location = 0) out vec2 v_uv;
layout(location = 1) out vec4 v_color;

void main() {
    gl_Position = vec4(in_pixel / overlay.size.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    v_uv = in_uv;
    v_color = vec4(from_srgb(in_color.rgb), in_color.a);
}
