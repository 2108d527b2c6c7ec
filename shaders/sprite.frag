// Sprites and letters are pictures for the screen, so they are neither lit, fogged nor tone mapped.
#include "layout.h"

layout(binding = SLOT_OWN) uniform sampler2D glyphs;
#if GROUPS
layout(binding = SLOT_OWN + 1) uniform sampler2DArray groups[GROUPS];
#endif

layout(location = 0) in vec2 v_uv;
layout(location = 1) flat in vec4 v_color;
layout(location = 2) flat in ivec2 v_picture;

layout(location = 0) out vec4 out_color;

void main() {
    vec4 color = v_color;
    // The four pixels that share derivatives belong to one sprite, and so take the same branch.
#if GROUPS
    for (int i = 0; i < GROUPS; ++i) {
        if (v_picture.x == SPRITE_FIRST_GROUP + i) color *= texture(groups[i], vec3(v_uv, v_picture.y));
    }
#endif
#if GLYPHS
    if (v_picture.x == SPRITE_GLYPH) {
        float inside = textureLod(glyphs, v_uv, 0.0).r - 0.5;
        color.a *= clamp(inside / max(length(vec2(dFdx(inside), dFdy(inside))), 1e-6) + 0.5, 0.0, 1.0);
    }
#endif
    out_color = vec4(color.rgb, 1.0) * color.a;
}
