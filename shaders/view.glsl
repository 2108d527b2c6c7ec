#include "layout.h"

layout(std140, binding = SLOT_VIEW) uniform ViewBlock { ViewData view; };
layout(std140, binding = SLOT_LIGHTING) uniform LightingBlock { LightingData lighting; };

const float PI = 3.14159265;

// Zero stays zero, where normalize() would give NaN.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-36)); }

vec3 ray_through(vec2 pixel) { return view.ray_corner.xyz + pixel.x * view.ray_right.xyz + pixel.y * view.ray_down.xyz; }

float depth_of(vec3 position) { return dot(position - view.eye.xyz, view.forward.xyz); }

// By the cofactor matrix, which unlike the inverse exists when a scale is zero.
vec3 transform_normal(mat3 rows, vec3 normal) {
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    return (dot(rows[0], cofactors[0]) < 0.0 ? -normal : normal) * cofactors;
}
