// One face of a sky's cube. An atmosphere's sun is left out, since it shines as a light.
#include "sky_source.glsl"

layout(location = 0) out vec4 out_light;

void main() {
    vec3 direction = face_direction();
    vec3 light = source_light(direction);
#if ATMOSPHERE
    light = behind_clouds(light, light, direction);
#endif
    out_light = vec4(light, 1.0);
}
