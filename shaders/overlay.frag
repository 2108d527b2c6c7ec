#include "layout.h"

layout(std140, binding = SLOT_OBJECT) uniform OverlayBlock { OverlayData overlay; };
layout(binding = SLOT_OWN) uniform sampler2D font;

layout(location = 0) in vec2 v_uv;
layout(location = 1) in vec4 v_color;

layout(location = 0) out vec4 out_color;

void main() {
    if (any(lessThan(gl_FragCoord.xy, overlay.clip.xy)) || any(greaterThan(gl_FragCoord.xy, overlay.clip.zw))) discard;
    out_color = vec4(v_color.rgb, 1.0) * v_color.a * textureLod(font, v_uv, 0.0).a;
}
