// What every surface does last.
#include "fog.glsl"
#include "tonemap.glsl"

layout(location = 0) out vec4 out_color;

vec3 to_screen(vec3 light) { return tonemap(light * lighting.ambient.w); }
