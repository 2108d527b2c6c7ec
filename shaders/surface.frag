#define VARYING in
#include "varyings.glsl"
#include "lighting.glsl"
#include "tonemap.glsl"

layout(binding = SLOT_MATERIALS) uniform samplerBuffer materials;

layout(location = 0) out vec4 out_color;

vec4 material_texel(int which) { return texelFetch(materials, v_material + which); }

void main() {
    vec4 finish = material_texel(MATERIAL_FINISH);
    Surface surface;
    surface.color = material_texel(MATERIAL_COLOR).rgb;
    surface.metallic = finish.x;
    surface.roughness = finish.y;
    surface.specular = finish.rgb;
    surface.shininess = finish.w;
    surface.emissive = GLOWS == 1 ? material_texel(MATERIAL_EMISSIVE).rgb : vec3(0.0);
    surface.normal = unit(TWO_SIDED == 0 || gl_FrontFacing ? v_normal : -v_normal);
    surface.to_eye = -normalize(ray_through(gl_FragCoord.xy));
    out_color = vec4(tonemap(shade(surface) * lighting.ambient.w), 1.0);
}
