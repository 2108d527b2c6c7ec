#include "layout.h"

layout(std140, binding = SLOT_VIEW) uniform ViewBlock { ViewData view; };

const float PI = 3.14159265;

// Zero stays zero, where normalize() would give NaN.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-36)); }

vec3 ray_through(vec2 pixel) { return view.ray_corner.xyz + pixel.x * view.ray_right.xyz + pixel.y * view.ray_down.xyz; }
